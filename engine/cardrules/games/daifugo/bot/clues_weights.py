"""Written by `fit_daifugo clues --seed 1 --steps 400`. Never compiled."""

PACKED = """
c-qZYNpBoQ6qew?ohxUAxNrc8RU}GCh`?l35^sq;&e-FzXX)<gy{fwEtEygRdOY67aU7$BASEak5eOj;h!g*e>WQ8B#5t{+YR#)x
U%h(o`>Lx2xPSt-CyfEOfop)puslL%6Wv2NCCVE1fsHvdqiC^kR|>Q?;P&g;;o=@3M)gh<w|H);U8}es<wL!>Gc>T}C`9h7JV*zo
Cz466G{9A#X9Y_&6)6!hO(ISMvow!9-7j^&FJ+c6!U89D?HGsxs~v^yo*zbbA`27;#n!%wnM8Ke^%_<$h-i`xitUHx{*yjH<DN&>
0<TMAhtpWfq(2yL8h_I2#<3d^K?2FNPK&Ma!xBiC%{4><N|_{XM0?GJZ{7#8JeK*0qc6A_iG9Dfym;e1gU=kPb6sqTG$o|d=qyZK
VDAD*qindR278H0UAMbjTRi*G`L|7eM9`UJ^>g6-q`v@M0lIkOo|;765(~Mvq^+yl?7}=k;A4uK!dZpyGn|o_HyN8aH+<xt^wKPg
)zC59L@pv@m(&y)ivxHM(3Y@E)HpVPRs#Db+5)Q-7bgi36Pz2<csgA?o0h-c!qYqWaRtw3Dtk^45XdpgT@(Y12*eDwfSX-deKjNF
Wga#%s}WtT-8pBLJa><*dRCKV(^2P^@IF)PHm`8Hp|u-0+fMh;uW$Ht6uL^cD||mvRL4wH!V;Q*Su}MsQ(qNP+I7R$dK}J%a&8#D
OpYY>UsH|0ue-l2c7LDqkEU_hsO-;f7A|YRuW8!T%-P6jkq}foRPCZ{3epDmx$sD@-JCL8zWC`Uj!arm%|z5SRzyf-g+sXaoBiR>
YacvWzVvw2JFwV@82V!v$6RJY5h<loN^313b;UzSnfpc;t_Z9wJWeMzhUN42TSu*T{#g3*`5ZQT$-p*p!9k1iTq>9jrll$uQc+Wd
M8*tZ2Vx3r6?7KTWEdFRZyY}(!?9Ubd<%9R{4&Zj)t*O}U}$GbVa}-Fl=J<UuN_N2Y?v%y_qE_mI#z&Lpbp$S;o%YBqawTkX`jM5
Yks>+*k3nIZFe#5yc#kHDPYbVL(BXG@G79MsQ%acdTK1%W7XYEgC$c)^%bGZVrN#<OQHxk)5jpv<tDsgVIOVHrNjDgyq@k(*4IfZ
MJAwnUEa&2)AQCULTE3FS8I0Hs@ofkt5?BrxrTqv;m^zZ#dr8=3H|6~0nr-Ty-`fFNcNj*81~|IGc7FI{U4r|OPThC3aN+{_Z%Z_
)vl#8{qioA3z?c3555>5<0MJ;Xz9`8TmL?&J$bZncsRG0tylJOrysckE)|DNq=Zm{R`Dcp$l*ERT9kGKf1P|YXcYcz9xtvPOa0|j
#6~Ys$!I1LW$M60Y#Tj>;cDQ6Z_}s<IxMgW{1k?p4o}`Rey$o7=Wu{^0oQy(=POo_&KsvAe}|N~o)s5`ycdw$ESodNvYhcG+@!h&
7)6j1=Z^Y6sEvt#m!U{1u9{iIkhTZPv6gXp%2PO#R~Z;Wo<=bL+Ad@pUYt-GM1shu5};p4IjYNaNsA8RHiykw*We3DNw8k99}*f2
5qSCpja6(E+ri%8E{48Jlt_;mLaC5>ONMnK1MWE7C)K&vu~SLm+o5Nf6PTvQ6s2)m#>s)jQxm_a!prC+PBSI26F-5QN46K3dxzI7
Cijj10Hnl#82
"""
