"""The host in a web page. `page/` holds the HTML and JavaScript around it."""
