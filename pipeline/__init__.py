"""Study files, planning, Ray, the store and the command line."""
