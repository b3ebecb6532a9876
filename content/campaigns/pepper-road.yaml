# A Decimo world. Everything in it, from the coastline to the politicians, comes from the seed.
kind: decimo
title: The Pepper Road
seed: pepper
tribans: 30
years: 30
