# TEMPORARY: until its users import from cardrules.referee
from cardrules.referee.start import find_option as find_option
from cardrules.referee.start import find_preset as find_preset
