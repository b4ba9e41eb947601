"""Making a backup. It is whole, or it says what is missing before it is handed over."""
