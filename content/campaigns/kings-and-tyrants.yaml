# Everything here is rolled from the seed: the setting, nations, armies, leaders and map.
kind: nations
generator: 1
title: Kings and Tyrants
seed: eagle
opponent: leaders
