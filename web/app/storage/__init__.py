"""What is kept on the device, and what comes into it."""
