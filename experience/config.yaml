# The folder in prompts/ that briefs the partner. It is read once, at launch.
prompts: editor
