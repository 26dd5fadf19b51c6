"""From text messages to lines, ahead of every judge."""
