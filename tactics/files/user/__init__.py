"""The user's own folder and what is kept in it: settings and warbands."""
