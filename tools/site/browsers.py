"""The oldest browsers that work. web/js/supported.js tests for the features that set them."""

OLDEST = {"safari": "16.5", "chrome": "112", "firefox": "121"}
