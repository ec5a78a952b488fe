"""Albums as PNG and GIF. No Django, because this runs in a worker process."""
