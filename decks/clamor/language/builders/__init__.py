"""What each rule of the grammar means. Each builder extends the one before it, up to `lines`."""
