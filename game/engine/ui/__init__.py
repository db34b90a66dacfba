"""The interface: screens, dialogs and forms, over widgets, focus, text and the compositor."""
