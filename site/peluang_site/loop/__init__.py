"""What runs every tool: messages, effects, and the loop between them. Nothing here needs a browser."""
