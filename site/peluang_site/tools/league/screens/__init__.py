"""The league's screens, a folder each."""
