"""What any game is written with, ours or a plug-in's. `cardrules.plugin` is its public face."""
