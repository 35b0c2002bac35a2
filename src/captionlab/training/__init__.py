"""The trainer, its data loader, optimizer and checkpoints, and the objectives that it minimizes."""
