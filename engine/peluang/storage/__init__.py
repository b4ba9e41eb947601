"""How things are stored, packed into links, backed up and restored. No rule of any tool is here."""
