"""A server's weekly tournament: `/admin event`, its notices and the champion's role."""
