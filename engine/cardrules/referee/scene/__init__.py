"""The scene: what a screen needs to draw any game. docs/scene.md describes it."""
