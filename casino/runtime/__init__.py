"""How work runs on the event loop: steps and their undoing, output, time and fair shares."""
