"""What real terminals and keyboards send and can show."""
