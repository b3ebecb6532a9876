# A campaign for one afternoon. The map is invented; only the names are borrowed.
kind: afternoon
title: An Afternoon on the Ebro
seed: ebro
sides: [Carthage, Rome]
shooter: archers
forces:
  - { side: Carthage, name: Hasdrubal, units: "2 heavy cavalry, 2 heavy infantry, 2 medium infantry, 1 light infantry" }
  - { side: Carthage, name: Mago }
  - { side: Carthage, name: Hanno }
  - { side: Rome, name: Gnaeus Scipio, units: "1 heavy cavalry, 4 heavy infantry, 1 medium cavalry, 1 light infantry" }
  - { side: Rome, name: Publius Scipio }
  - { side: Rome, name: Marcius }
places: [Salduie, Segeda, Osca, Belgida, Celsa, Bergidum, Ilerda, Dertosa, Iesso, Ibera, Cissa, Barcino, Tarraco]
