# A project of its own. It uses an installed rankplan, or else the one in subprojects/rankplan.
project('place', 'c')
executable('place', 'place.c', dependencies: dependency('rankplan', fallback: 'rankplan'))
