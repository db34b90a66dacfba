"""Every story scene, by the id that `Campaign.due_scene` gives."""

from game.jokenghost.content.story import act_one, act_two

STORY = act_one.SCENES | act_two.SCENES
