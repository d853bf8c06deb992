"""Every button and menu. Released ids must go on being read, so add fields only to new ones."""
