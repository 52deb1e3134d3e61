"""Computing the runs of a plan, on this computer's cores or on a cluster."""
