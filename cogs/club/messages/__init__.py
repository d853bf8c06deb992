"""What the club's pages say."""
