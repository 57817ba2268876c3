## The home page and its jobs
