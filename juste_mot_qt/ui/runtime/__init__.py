"""The Qt side of a game in progress: the timer, the signals and the background jobs."""
