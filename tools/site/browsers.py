"""The oldest browsers that work. web/js/boot/browser-check.js tests for their features."""

OLDEST = {"safari": "16.5", "chrome": "112", "firefox": "121"}
