"""What never changes on Plinko's page. Only the build imports this, so a visit does not pay for it."""
