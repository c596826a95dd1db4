"""From bytes to a validated puzzle. All checking of input happens here."""
