# TEMPORARY: until its users import from cardrules.referee
from cardrules.referee.match import LONGEST_MATCH_ID as LONGEST_MATCH_ID
from cardrules.referee.state_format import FIRST_SEALED_VERSION as FIRST_SEALED_VERSION
from cardrules.referee.state_format import LONGEST_STATE as LONGEST_STATE
