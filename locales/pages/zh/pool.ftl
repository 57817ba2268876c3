## A pool's book
