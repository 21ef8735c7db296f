"""Setting up a skirmish: generating a battlefield, and deploying warbands on any map."""
