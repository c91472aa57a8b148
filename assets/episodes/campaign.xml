<episode version="1" title="The Hall of Statues" author="Citadel">
  <description>Forty levels under the Citadel, the Evil Mutant keeps everyone who ever lost to him. You only came for the gems.</description>
  <inventory gems="10" whips="2"/>

  <!-- Chapter 1: the cellars -->
  <level title="The Tradesman's Entrance">
    <features palette="cellars" chance_odds="none"/>
    <grid><![CDATA[
      {////\//////////\//////RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR}
      {/////////////////////RRRRRRRRRRRRRRRRR#R#R#R#R#R#R#RRRRRRRRRRRRR}
      {/\//////     //////\/RRRRRRRRRRRRRRRRR#############RRRRRRRRRRRRR}
      {////              ///RRRRR#R#R#R#R#RRR#           #RRR#R#R#R#R#R}
      {//        K       ///RRRRR#########RRR# *   K   * #RRR#########R}
      {//    *          ////RRRRR#       #RRR#  ##   ##  #RRR#   !   #R}
      {////             ////RRRRR#   *   #RRR#  #1   1#  #RRR#       #R}
      {/////        +  ///\/RRRRR#  * *  #RRR#           #RRR#       #R}
      {///////         /////RRRRR#   W   #RRR# +       + #RRR#   C   #R}
      {//\////////      ////RRRRR#       #RRR#           #RRR#       #R}
      {/////\//\///   + /////RRRR#       #R#R#           #R#R#       #R}
      {/////////////    /\//RRRRR###XXX###########   ############ ####R}
      {/////         +  ////RRRRR#       #                   #       #R}
      {//               ////RRRRR#       #             1   1 #       #R}
      {/           +     ///RRRRR#       #   #   #   #   #   #       #R}
      {/         +          RR   #       /                   #       #R}
      {/ P ! + +              ô  D W     /            1   1  D       #R}
      {/                    RR   #  W W  /                   ##     ##R}
      {/                ////RRRRR#   W   #   #   #   #   #   ###   ###R}
      {///            //////RRRRR#       #             1   1 #### ####R}
      {//////       /////\//RRRRR#       #                   #   L   #R}
      {/\///////////////////RRRRR#####################################R}
      {//////\//////\////////RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR}
    ]]></grid>
    <text x="41" y="2">CITADEL</text>
    <text x="3" y="12">GEMS=LIFE</text>
    <text x="8" y="1">A KEY</text>
    <text x="28" y="21">WHIPS</text>
    <text x="55" y="21">STAIRS</text>
    <text x="39" y="21">RED=1 GEM</text>
    <field type="script" area="32 12 33 20">
      say Ivy. Stand beside it and crack your whip: it hits all eight cells around you, monsters included.
    </field>
    <script for="tablet" x="4" y="16">
      say Under this castle the Evil Mutant keeps everyone who ever lost to him, as statues. He also keeps gems. You are small, and fond of gems.
      say Find a key, let yourself in and take the stairs.
    </script>
    <script for="tablet" x="58" y="5" footnote="yes">
      say A notice: NO HAWKERS, NO HEROES. It says nothing about burglars.
    </script>
    <plan>
      start gems 10 whips 2 power 2
      go 4 16
      collect key 1 0 0 20 22
      go 23 16
      collect whip 4 27 12 33 20
      collect key 1
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 1
      score 0
      inventory gems 10 whips 2 teleports 0 keys 0 power 2
      play 93999666699777779912333333333663669639333999w6999666669777999911 6b16b16a
      play 1333336666333363332 af309921
    </tape>
  </level>

  <level title="The Wine Cellar">
    <features palette="cellars" floor_pattern="bricks" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#####     #######     #######     #######     #######     ######}
      {###         ###   1K1   ### ####### ###   *C*   ###1   K   1####}
      {## #+#   #W# #  1 111 1  # +#     #+ #  * ### *  #  Y  Y  Y  ###}
      {## # # # # # #####   #####1 # #K# # 1#           # 1  1 1  1 ###}
      {## # # # # # # 1 1   1 1 #  # ### #  #  *  W  *  #Y  Y   Y  Y###}
      {## # # # # # #####   #####  #  1  #  # ###   ### #  1  Y  1  ###}
      {##           #+         +#  ### ###  #           # Y  Y Y  Y ###}
      {##           #           #           #           #           ###}
      {####### ########### ########### ###########D########### ########}
      {#                        #                       #             #}
      {# P  !                   D                       D             #}
      {#                        #                       #             #}
      {####### ########### ########### ########### ###########D########}
      {##           #           #           #           #           ###}
      {##  YY   YY  #           #####   ##### ######### # ###   ### ###}
      {## Y+ Y Y*WY #           #2  #   #  2# #1  1  1# #  1 # # 1  ###}
      {##  YY   YY  #RRR  RRRRRR# ### 2 ### # # ##### # #           ###}
      {##    YYY    #RRR+ RRRRRR#           #   1#K#1   # ##     ## ###}
      {##   Y * Y   #RRRR  RRRRR# ###2 2### #   1   1   # ###   ### ###}
      {###   YYY   ###RRRR   !R###   2K2   ###+       +####### ########}
      {#####     #######RRRRR#######     #######     #######  L  ######}
      {################################################################}
    ]]></grid>
    <text x="2" y="9">DRY</text>
    <text x="14" y="9">RED</text>
    <text x="26" y="9">PORT</text>
    <text x="44" y="9">RARE</text>
    <text x="50" y="9">FIZZ</text>
    <text x="2" y="13">CASK</text>
    <text x="14" y="13">DREGS</text>
    <text x="26" y="13">GREEN</text>
    <text x="38" y="13">SOUR</text>
    <text x="56" y="13">DOWN</text>
    <script for="tablet" x="5" y="11">
      say A key opens one door and stays in it. Keys keep from level to level.
      say There is one to spare down here, and the Reserve is worth it.
    </script>
    <script for="tablet" x="22" y="20" footnote="yes">
      say Cellar book, last entry: 'The Master lost a game today. We are not to mention it.' The rest of the page is stone.
    </script>
    <plan>
      start gems 15 whips 4 power 2
      go 5 11
      collect key 1
      go 26 11
      collect key 3 26 0 48 22
      collect chest
      collect key 1
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 2
      score 0
      inventory gems 15 whips 4 teleports 0 keys 0 power 2
      play 9639936666666666977998973211133366663696669759778937125331311332 a7a0bc4b
      play 3221137798889999666666333144412233939171w77889666977997797799641 4ef27826
      play 133133366663966669777899911132331133512113332 d1bd0956
    </tape>
  </level>

  <level title="Rats in the Granary">
    <features palette="cellars" chance_odds="none" delay_medium="30000"/>
    <grid><![CDATA[
      {################################################################}
      {########   XX         ###               @       ###    X########}
      {####  #    XX #       ###  #            @     # ###    XXX  ####}
      {#     #    XX #        #  1#  XXXXX     @1111 #  #  +  XXX    *#}
      {# +        XX          #     XXXXXXX    @        #     XXX     #}
      {#   Y      XX   1 1 1  #    XXX   XXX   @1111    #     XXX 2 2 #}
      {#  YYY     XX          #    XXX K XXX   @        #   Y XXX     #}
      {#          XX          #    XXX   XXX   @1111    #  YYYXXX     #}
      {#          XX   1 1 1  #     XXXXXXX    @        #     XXX 2 2 #}
      {#          XX          #      XXXXX     @        #     XXX     #}
      {#          XX          -                @@@@@@@@@#     XXX    ##}
      {#  P !     XX   1 1 1  -                @        D  W  XXX 2 2L#}
      {#          XX          -                @        #     XXX    ##}
      {#          XX          #          XXXXX     @@@@@#     XXX     #}
      {#          XX   1 1 1  #        XXXXXXXXX   @111 #   Y XXX 2 2 #}
      {#   Y      XX          #    Y  XXX  *  XXX  @    #  YYYXXX     #}
      {#  YYY     XX          #   YYY XXX C * XXX  @111 #     XXX     #}
      {#          XX   1 1 1  #       XXX  *  XXX  @    #     XXX 2 2 #}
      {#          XX          #        XXXXXXXXX   @111 #     XXX     #}
      {##         XX     Y    #  1       XXXXX     @    #     XXX    ##}
      {### +  W   XX    YYY  ###  1                @   ### +  XXX  *###}
      {####       XX         ###                   @   ###    XXX  ####}
      {################################################################}
    ]]></grid>
    <text x="24" y="0">DO NOT FEED RATS</text>
    <field type="script" area="50 10 50 12">
      say Something green is awake behind the sacks. Bug-eyes are quicker than rats, and bite for 2.
      set delay_medium 4
    </field>
    <field type="script" area="23 10 23 12">
      change activator_1 floor
    </field>
    <script for="tablet" x="5" y="11">
      say A monster walks straight at you, whatever is in the way. If that is a crumbling wall, both are finished.
      say Save your whips. Stand where the rats must chew a way in for you.
    </script>
    <plan>
      start gems 15 whips 4 power 2
      go 5 11
      go 8 11
      wait 110
      go 25 6
      wait 150
      collect key 1
      go 53 11
      wait 60
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 3
      score 0
      inventory gems 15 whips 4 teleports 0 keys 0 power 2
      play 9396355555555555555555555555555555555555555555555555555555555555 6555bf0a
      play 5555555555555555555555555555555555555555555555555559636999999333 7febd0d2
      play 3398895555555555555555555555555555555555555555555555555555555555 5a2e205b
      play 5555555555555555555555555555555555555555555555555555555555555555 00c8cf55
      play 555555555555555555555555555563333666695w87871633w633669999333339 6ff0ec23
      play 9335555555555555555555555555555555555555555555555555555555555559 898e1a2d
      play w36999333 fb643e72
    </tape>
  </level>

  <level title="Pugney Walks Straight">
    <features palette="cellars" appearance="openable_wall_3=statue" show="stop" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {################################################################}
      {##     ####     ####     ####     ####     ####     ####     ###}
      {#   +   ##  111  ##  2222 ##   2   ##   2   ##  222  ## " +   ##}
      {# < W    -   *    -        - 2   2  - 2 K 2  -        -     + ##}
      {#       ##  111  ##  2222 ##   2   ##   2   ##  222  ##       ##}
      {##     ####     ####     ####     ####     ####     ####     ###}
      {#### ################# ################# #################D#####}
      {####-#################-#################-#################6#####}
      {##     ####     ####     ####     ####     ####     ####     ###}
      {#       ##       ##   +   ##       ##  1 1  ##       ##       ##}
      {# P  !   -   W    -   +   ##   !    -       ##   W   ##   L   ##}
      {#       ##       ##   [   ##       ##  1 1  ##       ##       ##}
      {##     ####     ####     ####     ####     ####     ####     ###}
      {#### ################# ######## ################# ##############}
      {####-#################-########-#################-##############}
      {##     ####     ####     ####     ####     ####     ####     ###}
      {#       ## 1 1 1 ##  1111 ##  XXX  ##  2 2  ## 1 1 1 ##   *   ##}
      {#        -        -  1111  -  XCX   -  2 2   - 1 | 1  -  *W*  ##}
      {#  + +  ## 1 1 1 ##  1111 ##  XXX  ##  2 2  ## 1 1 1 ##   *   ##}
      {##     ####     ####     ####     ####     ####     ####     ###}
      {################################################################}
      {################################################################}
    ]]></grid>
    <colour x="2" y="2">22222    22222    22222             44444    44444    44444</colour>
    <colour x="1" y="3">222 222  22   22  22    2           444 444  44   44  4 4 444</colour>
    <colour x="1" y="4">2 2 2222 222 2222 22222222          4 4 4 44 44444444 44444 4</colour>
    <colour x="1" y="5">2222222  22   22  22    2           444 444  44   44  4444444</colour>
    <colour x="2" y="6">22222    22222    22222             44444    44444    44444</colour>
    <colour x="4" y="7">2                 2                 4</colour>
    <colour x="2" y="9">22222    22222    22222             44444    44444    44444</colour>
    <colour x="1" y="10">2222222  2222222  222 222           44 4 44  4444444  4444444</colour>
    <colour x="1" y="11">2 22 222 222 2222 222 222           4444444  444 444  444 444</colour>
    <colour x="1" y="12">2222222  2222222  222 222           44 4 44  4444444  4444444</colour>
    <colour x="2" y="13">22222    22222    22222             44444    44444    44444</colour>
    <colour x="4" y="14">2                 2                          4</colour>
    <colour x="2" y="16">22222    22222    22222             44444    44444    44444</colour>
    <colour x="1" y="17">2222222  2 2 2 2  22    2           44 4 44  4 4 4 4  444 444</colour>
    <colour x="1" y="18">22222222 22222222 22    22          44 4 444 4 4 4 44 44   44</colour>
    <colour x="1" y="19">22 2 22  2 2 2 2  22    2           44 4 44  4 4 4 4  444 444</colour>
    <colour x="2" y="20">22222    22222    22222             44444    44444    44444</colour>
    <text x="28" y="8">PUGNEY</text>
    <script for="tablet" x="5" y="11">
      say Monsters will not cross a marked threshold until you have. Look into each room before you step in.
      say One of the statues has been left out here. Its tablet is in the middle room.
    </script>
    <script for="tablet" x="31" y="11">
      say The statue by the stairs sneezes. "Pugney. I lost a game on the Mutant's board, and you will have to win one. So learn to walk."
      say "Pick one of eight directions and keep to it. I have 2 points a turn. An octagon of our colour costs 1, one of his costs 2, and a square crossed on the way costs 1 more. His door octagons cost just 1."
      say "The first step is allowed whatever it costs. Crossing a square of his colour ends the walk. And all that we tread on turns our colour. See you down there."
      change openable_wall_3 floor
      score 1000
    </script>
    <plan>
      start gems 15 whips 4 power 2
      go 5 11
      go 31 11
      collect key 1
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 4
      score 0
      inventory gems 15 whips 4 teleports 0 keys 0 power 2
      play 963963699666633663332363369969878999336996989w789933699666633663 d6bace7d
      play 332123 a85a8ee0
    </tape>
  </level>

  <level title="Snakes and Larders">
    <features palette="cellars" floor_pattern="dots" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#         ##########      ###########   .     #########     ####}
      {#      T  #######     .    #########    . .    ######  2 2  2 ##}
      {# P !     #######     .<    #######       .     ####-        + #}
      {#       T #######            #####  .   ###         - [    K  .#}
      {#         ####### ..####  ..  ###      #####  .  .  -        + #}
      {#################   #####        .    #######    .  -  2 2  2 ##}
      {#################.. ######    .  .   #########      ###     ####}
      {#################   #######   .     ############################}
      {#             ###   ###########X################################}
      {# +                 ########### ####################   * * *  ##}
      {#             ###   ##*  .   .   .   .   .   .   .    3      T##}
      {#   YYYYYYY   ########*    .   .   .   .   .   .   .     C |3 ##}
      {#             ##################################################}
      {#   YYYYYYY   ##################################################}
      {#             ###   #######   .     ##########     ####     ####}
      {# +                 ######    . .    ########       # 1111    ##}
      {#             ###    ####       .     ######     .  - "      W #}
      {#######D#########    ###  .   ###  .   ####  .      - 1111 K  .#}
      {#######D#########     .  .   #####       .      #   -        W #}
      {####### ##########    .     #######    . .     ###### 1111    ##}
      {#####  L  ########         #########   .      #########     ####}
      {################################################################}
    ]]></grid>
    <text x="4" y="8">KITCHEN</text>
    <text x="54" y="0">CHEESE</text>
    <text x="55" y="22">HAMS</text>
    <text x="54" y="9">SWEETS</text>
    <field type="teleport_target" area="1 9 13 21"/>
    <field type="no_teleport" area="1 18 13 21"/>
    <script for="tablet" x="4" y="3">
      say No door. Pick up a scroll and teleport: in this house, every teleport lands in the kitchen.
      say So does every trap. That is a nuisance on the way out and a short cut on the way home.
    </script>
    <plan>
      start gems 20 whips 5 power 2
      go 4 3
      collect teleport 2 0 0 10 6
      teleport
      go 59 4
      go 62 4
      go 59 18
      go 62 18
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 5
      score 0
      inventory gems 20 whips 5 teleports 0 keys 0 power 2
      play 9399323t36699977999966663333366999996339966633366696996333963999 82aa8146
      play 3366633333999999339966633333399999966333w23669993963413333222 d943ed06
    </tape>
  </level>

  <level title="The Powder Magazine">
    <features palette="cellars" chance_odds="none"/>
    <grid><![CDATA[
      {RRRRR#######RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR#######RRRRR}
      {RRR###########RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR###########RRR}
      {RR####     ###########################################    ####RR}
      {R###  <      XXXXXXXXXXXXX#######XXXXXXXXXXXXXXXXXX ##3333 *###R}
      {R##  W        XXXXXXXXX[XX#33*33#XXXXXXXXXXXXXXXXXB XX-333  T##R}
      {R###         XXXXXXXXXXXXX#33333#XXXXXXXXXBXXXBXXXX ##3333 *###R}
      {RR####     XXXXXXXBXXXXXXX###X###XXXXXXXXXXXXXXXXXXXX#    ####RR}
      {RRR####  #XXXXXXXXXXXXXXXXXXXXX#####XXXXXXXXXXXXXXXXX########RRR}
      {RRRRR##  #XXXXBXXXXXXXXXXXXXXXX#333#XXXXXXXXXXXXXXXXX######RRRRR}
      {#######  #XXXXXXXXXXXXBXXXXXXXX#333#XXXXXXBXXXXXXXXXX###########}
      {#          XXXXXXXXXXXXXXXXXXXX##X##XXXXXXXXXXXXXXXXX###3333 " #}
      {# P !     BXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXBXXXBXXBD-3333  L#}
      {#          XXXXXXXXXXXXXXXBXXXXXXXXXXXBXXXXXXXXXXXXXX###3333   #}
      {#######  #XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX###########}
      {RRRRR##  #XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX######RRRRR}
      {RRR####  #XXXXBXXXXXXXXXXXXXXXBXXXBXXXXXXXXXXXBXXXXXX########RRR}
      {RR####     XXXXXXXXX######XXXXXXXXXXXX##X##XXXXXXXXXX#    ####RR}
      {R###+        XXXXXBXX2222#XXXXXXXXXXXX#333#XXXXXXBX ##2222 *###R}
      {R##   +       XXXXXX#222C#XXXXXXXXXX|X#3*3#XXXXXXX  XX-222  W##R}
      {R###+        XXXXXXX######XXXXXXXXXXXX#####XXXXXXXX ##2222 *###R}
      {RR####     ###########################################    ####RR}
      {RRR###########RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR###########RRR}
      {RRRRR#######RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR#######RRRRR}
    ]]></grid>
    <text x="26" y="2">NO SMOKING</text>
    <text x="25" y="20">NO, REALLY</text>
    <script for="tablet" x="4" y="11">
      say A bomb clears monsters, doors and crumbling walls for four cells around, even through stone. It never hurts you.
      say Each blast uncovers the next bomb. Not all of them lead to the stairs.
    </script>
    <plan>
      start gems 20 whips 5 power 2
      go 4 11
      go 10 11
      go 14 8
      go 18 6
      go 22 9
      go 26 12
      go 30 15
      go 34 15
      go 38 12
      go 42 9
      go 46 11
      go 50 11
      go 53 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 6
      score 0
      inventory gems 20 whips 5 teleports 0 keys 0 power 2
      play 9396963399969993633363336333993399969996933399339636695w6w66w663 edb1d0b0
    </tape>
  </level>

  <level title="The Skittle Alley">
    <features palette="cellars" floor_pattern="bricks" chance_odds="none" delay_fast="30000"/>
    <grid><![CDATA[
      {################################################################}
      {#+         #########################################        +  #}
      {#        0                 -1 1 1 1 1 1 1 1 1 1    ~     K    *#}
      {#YY        #########################################        +  #}
      {#YY        #####################################################}
      {#YY        ####===============   ================###           #}
      {#YY  0                           ================###        W  #}
      {#YY          0                   ================###     K    *#}
      {#          ####==============       - 2 2 2 2 2 2  ~        W  #}
      {#          ####==================================###           #}
      {#          #####################################################}
      {# P !      ##########################################   #      #}
      {#          ##########                         3    ## + #      #}
      {#                       0                   3   3  ##   ###    #}
      {#             0                           3   3  3 ~~   DD   L #}
      {#YY                                         3   3  ##   ###    #}
      {#YY        ##########                         3    ## + #      #}
      {#YY  0     #####################################################}
      {#YY                        ==            #                     #}
      {#YY                        ==            ~    *   *   *   *    #}
      {#            0      ==            ==     #                  C  #}
      {#+                  ==            ==     #          !          #}
      {################################################################}
    ]]></grid>
    <text x="13" y="0">PRACTICE</text>
    <text x="13" y="4">MIND THE GUTTERS</text>
    <text x="13" y="11">STRIKE</text>
    <text x="13" y="17">TRICK SHOT</text>
    <field type="script" area="30 12 30 16">
      say The pins are blue, and blue is fast. They bite for 3.
      set delay_fast 6
    </field>
    <script for="tablet" x="4" y="11">
      say Walk into a boulder to roll it, in any of eight directions. It flattens monsters and shorts out a live wall.
      say Pits swallow boulders and burglars alike. If you run out of balls, restart the level.
    </script>
    <script for="tablet" x="52" y="21" footnote="yes">
      say House record: the Mutant, 300. Runner-up: the small statue holding the towels.
    </script>
    <plan>
      start gems 20 whips 5 power 2
      go 4 11
      push 9 2 51 2
      collect key 1
      push 13 7 30 7
      push 30 7 31 8
      push 31 8 51 8
      collect key 1
      push 14 14 51 14
      push 24 13 25 14
      push 25 14 52 14
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 7
      score 0
      inventory gems 20 whips 5 teleports 0 keys 0 power 2
      play 9377899999966666666666666666666666666666666666666666669666637444 d4503a9e
      play 4144444444444444444444444444444444444444441133366666666666666666 eb4bb913
      play 8326666666666666666666669996337741114444444444444444447771444444 b5ee22b6
      play 4444444444411113336366666666666666666666666666666666666667744444 824490bc
      play 44444444444444444444326666666666666666666666666666993366963 a9a36916
    </tape>
  </level>

  <level title="The Clock Room">
    <features palette="cellars" delay_fast="30000" chance_odds="none"/>
    <grid><![CDATA[
      {###########################YYYYYYYYYYY##########################}
      {###### ################YYYY###########YYYY############### ######}
      {## #     # ##########YY####   XXKXX   ####YY######### #  *  # ##}
      {###   +   #########YY##       XXXXX  [    ##YY########   2   ###}
      {##      +  ######YY##   F  3  3 3 3  3  F   ##YY#####  2   2  ##}
      {#   P #     ####Y##      3      Z      3      ##Y### *   #   * #}
      {##         ####Y##     3      3   3      3     ##Y###  2   2  ##}
      {###   !   ####YY#    3     3         3   ##33   #YY###       ###}
      {## #     # ###Y#    3    ##     F      ###       #Y## #     # ##}
      {###### ######Y#    3F     ###       ####     3    #Y#####-######}
      {###### ########   3    3    ###   ###    3    3   ####### ######}
      {######     S     <3           #####           3|   DD     ######}
      {###### ########   3    3                 3  F 3   ####### ######}
      {###### ######Y#    3F           C            3    #Y##### ######}
      {## #     # ###Y#         3          F  3    3    #Y## #     # ##}
      {###       ####YY#   33     3         3     3    #YY###       ###}
      {##         ####Y##     3      3   3      3     ##Y###         ##}
      {#   W # W   ####Y##      3  Z          3S     ##Y###  +  #  +  #}
      {##         ######YY##   F  3  3 3 3  3      ##YY#####         ##}
      {###   W   #########YY##    "  XXXXX       ##YY########   L   ###}
      {## #     # ##########YY####   XXKXX   ####YY######### #     # ##}
      {###### ################YYYY###########YYYY############### ######}
      {###########################YYYYYYYYYYY##########################}
    ]]></grid>
    <text x="31" y="0">XII</text>
    <text x="31" y="22">VI</text>
    <text x="13" y="10">IX</text>
    <text x="50" y="10">III</text>
    <field type="script" area="14 11 14 11">
      say The clock strikes. So will they.
      set delay_fast 3
    </field>
    <script for="tablet" x="6" y="7">
      say Three spells keep time here. Slow makes monsters crawl, freeze stops them dead, and speed is a mistake.
      say The keys are at twelve and six. None of the spells lasts, so take each only when you need it.
    </script>
    <plan>
      start gems 20 whips 5 power 2
      go 6 7
      collect whip
      go 11 11
      go 32 5
      go 32 2
      go 28 17
      go 32 20
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 8
      score 0
      inventory gems 20 whips 5 teleports 0 keys 0 power 2
      play 331322221113339977798966666669999999696669333937ww89117111111133 3017def6
      play 3233336w337969999699999996333366666632111333 e8fec635
    </tape>
  </level>

  <level title="Snoot Minds the Doors">
    <features palette="cellars" appearance="openable_wall_3=statue" chance_odds="none"/>
    <grid><![CDATA[
      {RRRRRRRRR###############RRRRRRRRRRRRRRRR###############RRRRRRRRR}
      {RRRRRRRRR#             #RRRRRRRRRRRRRRRR#         #   #RRRRRRRRR}
      {RR###RRRR# +    !    + #RRRRRRRRRRRRRRRR# +       6 L #RRRR###RR}
      {#######RR#             #RRRRRRRRRRRRRRRR#         #   #RR#######}
      {################D##############################D################}
      {#######                    ))))))))))                    #######}
      {RR###                      )33333333)                      ###RR}
      {RRR#                       )333K3333)                       #RRR}
      {RRR#  @@@@@@@@@   X        ))))))))))        X   (((((((((  #RRR}
      {RRR#  @1111111@    X                        X    (2222222(  #RRR}
      {RRR#  @1111111@   X        XXXXXXXXXX        X   (2222222(  #RRR}
      {RRR#  @11111K1@    X   B                Z   X    (2K22222(  #RRR}
      {RRR#  @1111111@   X                          X   (2222222(  #RRR}
      {RRR#  @1111111@    X         RRRRR          X    (2222222(  #RRR}
      {RRR#  @@@@@@@@@   X         RRRRRRRR         X   (((((((((  #RRR}
      {RRR#                         RRRRR                          #RRR}
      {RR###                                                      ###RR}
      {#######                                                  #######}
      {###############   #############################D################}
      {#######RR#      !      #RRRRRRRRRRRRRRRR#   *     *   #RR#######}
      {RR###RRRR# W         W #RRRRRRRRRRRRRRRR# W         W #RRRR###RR}
      {RRRRRRRRR#  +   P   +  #RRRRRRRRRRRRRRRR#*     C     *#RRRRRRRRR}
      {RRRRRRRRR###############RRRRRRRRRRRRRRRR###############RRRRRRRRR}
    ]]></grid>
    <colour x="27" y="5">4444444444</colour>
    <colour x="27" y="6">4        4</colour>
    <colour x="27" y="7">4        4</colour>
    <colour x="6" y="8">444444444            4444444444            444444444</colour>
    <colour x="6" y="9">4       4                                  4       4</colour>
    <colour x="6" y="10">4       4                                  4       4</colour>
    <colour x="6" y="11">4       4                                  4       4</colour>
    <colour x="6" y="12">4       4                                  4       4</colour>
    <colour x="6" y="13">4       4                                  4       4</colour>
    <colour x="6" y="14">444444444                                  444444444</colour>
    <text x="10" y="22">DOOR 1</text>
    <text x="41" y="22">DOOR 2</text>
    <text x="10" y="0">DOOR 3</text>
    <text x="41" y="0">DOOR 4</text>
    <text x="18" y="0">SNOOT</text>
    <script for="tablet" x="16" y="19">
      say The guards are held by tripwires that you cannot see. Cross one, and that whole company is let loose.
      say Every key lies on a company's doorstep. Wake them one at a time.
    </script>
    <script for="tablet" x="16" y="2">
      say Across the hall, a statue yawns. "Snoot. Doorman. The board has four doors, two ours and two his, each three octagons wide."
      say "We all start outside. Entering by a door we hold takes a turn and 2 points, and puts you on one of its octagons. With points left, keep straight on."
      say "Leaving costs 1 from a door's octagon, and the door is ours. Walk at it head on, or start the turn there; a mage must start there. Nobody comes back: out by his door you are safe, out by ours you are lost."
      say "Hold both of his doors and we win. He knows that works both ways."
      change openable_wall_3 floor
      score 1000
    </script>
    <plan>
      start gems 20 whips 5 power 2
      go 16 19
      collect whip 2 9 19 23 21
      go 12 11
      go 23 11
      go 16 2
      go 40 11
      go 51 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 9
      score 0
      inventory gems 20 whips 5 teleports 0 keys 0 power 2
      play 7971441966993366374477779777399999633337777777791336666666335336 afec6cb6
      play 66666669333999996333w33777778999693 1dfe373f
    </tape>
  </level>

  <level title="The Oubliette">
    <features palette="cellars" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#        < #========     ======#======     =========#        3 #}
      {# P               - 111111     #    - 2 2 2  -      - B       3#}
      {#   !          0  - 111111     ~    - 2 2 2  -      -        3 #}
      {#          #======- 111111=====#====- 2 2 2 ========#  XXXXXX 3#}
      {# WW    ++ #========  *  ======#======  *  =========#  XXXXXX  #}
      {#          #========================================#  XXXKXX [#}
      {############=================#######================#  XXXXXX *#}
      {#=========================###       ###=============######X#####}
      {#======================###     3 3 3   ##=====*  "=======  ====#}
      {#======================#-    3       3   #===  ==  ======  ====#}
      {#====                  D-        *    L  X    ====*======  ====#}
      {#====               Z  #-    3       3   #=======  ======  ====#}
      {#====  ================###     3 3 3   ##======   =======  ====#}
      {#====  ===================###       ###========T====######D#####}
      {#####  #####=================#######================#     S    #}
      {#         |#========================================#        + #}
      {# C        #================ (XXX  =================#@@@@@     #}
      {#   111    #==============222(XXX    ===============#@333@     #}
      {#  1   1   -      .       222(XXX     (  .   .      -@333@     #}
      {# K 111    -    .   .     222(XXX     (    .        -@333@   + #}
      {#          #================ (XXX  =================#@@@@@    W#}
      {################################################################}
    ]]></grid>
    <text x="28" y="7">FORGET ME</text>
    <field type="teleport_target" area="53 15 62 16"/>
    <field type="script" area="36 10 37 12">
      say Below the last step the masonry ends, and something drips.
    </field>
    <script for="tablet" x="4" y="3">
      say The last of the cellars, and most of it is missing. No number of gems will save you from a pit.
      say Go round by the towers, and roll something heavy in front of you.
    </script>
    <plan>
      start gems 20 whips 5 power 2
      go 4 3
      push 15 3 31 3
      go 54 2
      collect key 1
      go 58 15
      go 2 20
      go 20 12
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 10
      score 0
      inventory gems 20 whips 5 teleports 0 keys 0 power 2
      play 6399666636636666666666666666696663366w6699666666666933333ww1ww77 72db992c
      play 7774444444447444414444414447447444414444444474441111499963334999 debfe8b4
      play 66666666966662369666393666339999366666666633333w3122223244111144 c499abbb
      play 44441744174447474w4663636663966396666663636999333777997471411114 9463bd12
      play 4444417441744474744w11117447444441744444414477711179999899966666 83ce221b
      play 666666374444444444411121419698999666666666666666969669666666333 1af79fe3
    </tape>
  </level>

  <!-- Chapter 2: the grottoes -->
  <level title="The Cistern">
    <features palette="grottoes" floor_pattern="waves" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#             W        - 11111          -  2222                #}
      {# P !   ################ 11111###########  2222#########     ! #}
      {#       RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR  W    #}
      {#####RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR  ####}
      {###RRRRRR##RRRRRRR##RRRRRRR##RRRRRRR##RRRRRRR##RRRRRRR##RR  R###}
      {###RRRRRR##RR   RR##RRRRRRR##RRRRRRR##RRRRRRR##RR   RR##RRRRR###}
      {###RRRRRRRR  111  RRRRRRRRRRRRRRRRRRRRR   RRRRR  222  RRRRRRR###}
      {###RRRRRRRR 11*11 RRRRR|RRRRRRRRRRRRRR 1*1 RRRR 22K22 RRRRRRR###}
      {###RRRRRRRR  111  RRRRRRRRRRRRRRRRRRRRR   RRRRR  222  RRRRRRR###}
      {###RRRRRR##RR   RR##RRRRRRR##RRRRRRR##RRRRRRR##RR   RR##RRRRR###}
      {###RRRRRR##RRRRRRR##RRRRRRR##RR   RR##RRRRRRR##RRRRRRR##RRRRR###}
      {###RR"RRRRRRRRRRRRRRRR   RRRR  333  RRRRRRRRRRRRR   RRRRRRRRR###}
      {###RRRRRRRRRRRRRRRRR  222  RR 33K33 RRRRRRRRRRR  111  RRRRRRR###}
      {###RRRRRRRRRRRRRRRRR 22C22 RR  333  RRRRR[RRRRR 11T11 RRRRRRR###}
      {###RRRRRRRRRRRRRRRRR  222  RRRR   RRRRRRRRRRRRR  111  RRRRRRR###}
      {###     R##RRRRRRR##RR   RR##RRRRRRR##RRRRRRR##RR   RR##RRRRR###}
      {## 3     ##RRRRRRR##RRRRRRR##RRRRRRR##RRRRRRR##RRRRRRR##R<RRR###}
      {# 3 3     RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR#####}
      {##       RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR#####}
      {#####D##############      #           #      ###################}
      {#L  D ############## *    #     !     #    * ###################}
      {################################################################}
    ]]></grid>
    <text x="55" y="0">SLUICE</text>
    <text x="7" y="20">DRAIN</text>
    <script for="tablet" x="4" y="2">
      say You cannot swim, but neither can they. The sluice is at the far end of the gallery.
      say From here down, gems and whips are scarce. Count them.
    </script>
    <script for="tablet" x="61" y="2">
      say The wheel turns, and the cistern starts to drain, a puddle at a time. Fetch the two keys as the floor comes up.
      say The things on the islands have been waiting for this too.
      set evaporation_rate 50
    </script>
    <script for="tablet" x="32" y="21" footnote="yes">
      say A tide mark, and under it: 'Built to hold a year of water, for a garrison that has not been thirsty since it lost.'
    </script>
    <plan>
      start gems 25 whips 8 power 2
      go 4 2
      go 61 2
      wait 160
      go 50 8
      go 32 13
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 11
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 2
      play 9396666666666666666663w9w666666666666666w6w63w966666666666666663 2e838b02
      play 5555555555555555555555555555555555555555555555555555555555555555 a409acdc
      play 5555555555555555555555555555555555555555555555555555555555555555 ad23b9f9
      play 555555555555555555555555555555557444444444444w4123w3w22367787777 dbdb0b28
      play 44444444444444444441112111711111323999333939931123336669787669w7 1f47b43a
      play 987477777771177711111121114151111331444 ee3504de
    </tape>
  </level>

  <level title="The Sunless Orchard">
    <features palette="grottoes" tree_rate="170" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {##############      ############            ####################}
      {########## #####    /// ######   //           ##################}
      {####### \  ##ⁿ##    \//   ##    \// | \     \   ################}
      {#####      #   #    ///   +      //   *      *    ##############}
      {###                 ///        W //                 ############}
      {##        ///////   ///          //      2 2 2 2 2   ###########}
      {#      <   \     \  ///\     \   //\     \     \      ##########}
      {#                   ///          //      2 2 2 2 2    ####* #  #}
      {#                                                     ####  #  #}
      {#      W                  RRRRR                     XXXXXX  #  #}
      {# P !                    RRRRRRRⁿ                   XXXXXX  D L#}
      {#      W                  RRRRR                     XXXXXX  #  #}
      {##                                                    ####  #  #}
      {##          1 1 1 1                  ///    3 3 3     ####* #  #}
      {###     \   1 \ 1 1 \     \     \    /\/    \     "   ##########}
      {####        1 1 1 1                  ///    3 3 3     ##########}
      {#####                            W   /// ///////     ###########}
      {#####               [       + +      ///  #   #     ############}
      {#######    \  *  \     \     \     \ /// \# K #\  ##############}
      {########                 #*#         ///  ##### ################}
      {############          ##########################################}
      {################################################################}
    ]]></grid>
    <colour x="23" y="9">22222222222</colour>
    <colour x="1" y="10">222222 222222222222222222     222222222222222222222</colour>
    <colour x="1" y="11">2 2 22222222222222222222        2222222222222222222</colour>
    <colour x="1" y="12">222222 222222222222222222     222222222222222222222</colour>
    <colour x="23" y="13">22222222222</colour>
    <field type="no_growth" area="1 10 62 12"/>
    <field type="no_growth" area="23 9 33 13"/>
    <script for="tablet" x="4" y="11">
      say The orchard grows while you watch, everywhere but on the green path. Forest falls to one crack; trees take more.
      say Two of the trees can talk, if you bump them. Try the one beyond the pond, and do not whip it.
    </script>
    <script for="message_tree" x="32" y="11">
      say 'You want my sister, in the stone pot to the north-west. She has roots under the east wall. The key is in the south-east, and going under fast.'
    </script>
    <script for="message_tree" x="13" y="3">
      say 'That wall? I have been meaning to.' Far off, masonry gives way.
      change breakable_wall floor 52 10 57 12
    </script>
    <plan>
      start gems 25 whips 8 power 2
      go 4 11
      collect whip 2 0 9 9 13
      go 33 11
      keys 4
      go 44 19
      go 13 4
      keys 8
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 12
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 2
      play 93993139999966669323639999933363334996w33363312w333779697w7477w7 ef67ef7b
      play 774414447144744141172w21777778w79w88133333563369999636693663396w e523630d
      play 5w6366993939699633366693393 eeaa4838
    </tape>
  </level>

  <level title="The Warren">
    <features palette="grottoes" generator_odds="10" floor_pattern="dots" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#######U##########################   ############### *   #######}
      {#######-#############  +  ###### 1111  ######      2   2    ####}
      {####      #######U-        #### <1111K ######  2   #####  W2  ##}
      {##           ######    #         1111  ###U-      #######   G  #}
      {#  P  !   WW  ###########  +     #   ######### 2   #####   2[###}
      {##            #############    ################    2   2   #####}
      {###        ######################################    *    ######}
      {######################  XX  ####################################}
      {###################     XX *  #######   ########################}
      {#################       XX 333 ####  3 3  ##### 1111111#########}
      {##U-       ######       XX 333C#### K3 3  ##### ######  ########}
      {####       ###U-        XX 333 ####  3 3  ####  #######  #######}
      {#########   ######      XX *   ######   #" +   ######### Z   -U#}
      {########  | ############XX    ##################################}
      {######      ####################################################}
      {#####B    ######################################################}
      {####    ###     #############                  ############## ##}
      {####   ### 2222  #######         //               ##########   #}
      {####X ###  2222 K ####  *  d     /            /         DDD  L #}
      {####       2222  #####                  d    //     ########   #}
      {####            ################              ############### ##}
      {################################################################}
    ]]></grid>
    <text x="50" y="4">NURSERY</text>
    <text x="21" y="15">LARDER</text>
    <field type="no_spawn" area="0 0 14 8"/>
    <field type="no_spawn" area="56 16 63 22"/>
    <script for="tablet" x="6" y="5">
      say A tunnel takes its exits in turn. The one in this parlour visits each burrow in order, and a burrow's own leads back here the first time.
      say Three burrows have keys. One has a generator, which breeds until it is whipped. The last has tunnels that will not keep still.
    </script>
    <plan>
      start gems 25 whips 8 power 2
      go 6 5
      collect whip 2 0 0 14 8
      go 37 3
      whip 60 4
      go 16 19
      go 57 13
      go 36 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 13
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 2
      play 9639933677478669666633666996966328w744141144477444414448w6w99w66 9cffb38f
      play 66w69ww6666363w74744441444441144863963311111336636969w3967411w41 c36f82a8
      play 4744779999977444448484444774744444111444774741963633666999666663 01b60559
      play 633666668396396666666666366366666666693 ab411668
    </tape>
  </level>

  <level title="Moadikum Makes a Point">
    <features palette="grottoes" appearance="openable_wall_3=statue" floor_pattern="bricks" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#         ##############################################    W  #}
      {# P !   »  -2222222222222222222222222222222222222222222       Y#}
      {#         ##############################################      Y#}
      {#<     «  ##############################################      Y#}
      {########################################################      Y#}
      {#           *   1111#11111#11111#11111#11111#11111#11 -  «    Y#}
      {# +             1111[11111111111111111111111111111111 -   «   Y#}
      {# +             1111111#11111#11111#11111#11111#11111 -  «     #}
      {#        #######################################################}
      {#        RRRRRRRRRRRRRRRaRRRRRRRRRRRRRRRRRRRRRRRRRRRR          #}
      {#        RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR        W #}
      {#     »  \\\\\\\\\\\\//////////3333333333\\\\\\\\\\\\          #}
      {#        RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR        T #}
      {#|  «    RRRRRRRRRRRRRRRRRRRRRRRRRRRRRaRRRRRRRRRRRRRR          #}
      {#########################################################   ####}
      {#   #       + ##################################               #}
      {#   #         #############2 2 * 2 2############  »            #}
      {#   #   !     ##########               #########               #}
      {# L 6           3333333333333333333333333333333-  «            #}
      {#   #         ##########               #########               #}
      {#   #       + #############2 2 * 2 2############  »           "#}
      {################################################################}
    ]]></grid>
    <text x="24" y="0">SINGLE FILE</text>
    <text x="24" y="5">THREE ABREAST</text>
    <text x="24" y="9">THE PALISADE</text>
    <text x="5" y="15">MOADIKUM</text>
    <script for="tablet" x="4" y="2">
      say The armoury. Step on a spear and it flies the way it points, along that row, through monsters and timber.
      say Check which way it points.
    </script>
    <script for="tablet" x="8" y="18">
      say The statue lowers its fists. "Moadikum. To attack, walk at an enemy with the points to reach him. You stop one octagon short, and he is stunned."
      say "A stunned piece cannot act. Each attack adds 1 stun, up to 3, and 1 wears off after each of our turns that leaves him alone. Statues you cannot attack at all."
      say "Only flyers die of it. Any attack kills our Fairy. Their Vulture dies if the Wizard, the Uncle or Rebecca hits it. I merely give it a headache."
      change openable_wall_3 floor
      score 1000
    </script>
    <plan>
      start gems 25 whips 8 power 2
      go 4 2
      go 8 2
      go 58 7
      go 57 6
      go 57 8
      go 6 12
      go 50 19
      go 8 18
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 14
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 2
      play 9396639366666666666666666666666666666666666666666666632233713774 3c17e7ac
      play 4441444444w444444444w444444444w444444444w44744411111296366666666 778668cb
      play 666666666666666666666666666666666669333314441117414444444w5w4731 7fde7b12
      play ww447117444471744444444444777411741171 1fe0bbba
    </tape>
  </level>

  <level title="The Emperor's New Walls">
    <features palette="grottoes" chance_odds="none" delay_slow="30000"/>
    <grid><![CDATA[
      {RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR}
      {RRRRRRR################RRRRRRRRRRRRRRRRRRRRRRRRRRRR#####RRRRRRRR}
      {RRRRRRR#W    #     #* #RRRRRRRRRRRRRRRRRRRRRRRRR###########RRRRR}
      {RRRRRRR#     #     #  #RR#RR#RR#RR#RR#RR#RR#RRR####     ####RRRR}
      {RRRRRRR####  #  #  #  ######################RR###    K    ###RRR}
      {RRRRRRR#  #     #     #  : 2            : *#R###           ###RR}
      {RRRRRRR#  #    2#     #  :              :  ####     IIIII]  ###R}
      {RRRRRRR#  ##########  #  Y::Y  Y::Y::Y  Y  ###    III   III  ##R}
      {########     #        #  :          2   :  ###    I       I  ##R}
      {#      #     #        #  :              :  ##   III ##### II  ##}
      {#      ####  #  #######  Y  Y::Y;;Y::Y::Y  ###  II  #   #  I  ##}
      {# P !  N        #      &       :       2   `-   II  D L # ?I  ##}
      {#      #        #     #        :           ###  II  #   #  I  ##}
      {#      #  ####  #  #  #  Y::Y  Y::Y::Y::Y  ###  III ##### II  ##}
      {########        #  #  #       2:  :      2 ###    I       I  ##R}
      {RRRRRRR#        # 2#  #        :  :        ###    III   III  ##R}
      {RRRRRRR#  ##########  #::Y::Y::Y  Y  Y::Y::####   3 IIIII]  ###R}
      {RRRRRRR#  #           #                   K#R###  3 3 3    ###RR}
      {RRRRRRR#  #           #*         2         #RR###         ###RRR}
      {RRRRRRR#  #######  #  ######################RRR####     ####RRRR}
      {RRRRRRR#           #  #RR#RR#RR#RR#RR#RR#RR#RRRR###########RRRRR}
      {RRRRRRR#*          #W #RRRRRRRRRRRRRRRRRRRRRRRRRRRR#####RRRRRRRR}
      {RRRRRRR################RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR}
    ]]></grid>
    <text x="49" y="1">HIS THRONE</text>
    <field type="no_vanish" area="0 0 7 22"/>
    <field type="no_vanish" area="22 0 63 22"/>
    <field type="no_vanish" area="8 0 21 1"/>
    <field type="no_vanish" area="8 22 21 22"/>
    <field type="no_spawn" area="0 0 43 22"/>
    <field type="script" area="45 11 45 11">
      say Three question marks. One is a pouch of gems and two are invitations. The Emperor kept his purse close behind him.
      say The potions only hide you from yourself.
      set delay_slow 10
    </field>
    <script for="tablet" x="4" y="11">
      say Take a good look at the first maze: some of it is about to vanish. The second one already has. Whatever you bump into shows itself.
      say A gem can only lie on real floor. And a gap in a wall may be a door.
    </script>
    <plan>
      start gems 25 whips 8 power 2
      go 4 11
      go 23 11
      go 42 17
      go 53 4
      go 58 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 15
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 2
      play 9396332222223366666699998889969399996363333311336666644444799699 c9118a66
      play 96666999999962333323787771112393 3e54a743
    </tape>
  </level>

  <level title="Alligator Lake">
    <features palette="grottoes" floor_pattern="waves" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {########RRRRRRRRR####RRRRRRRRRRRRRRRRRRRRR######################}
      {#####RRRRRRRRRR       RRRRaRRRRR/  RRRRRRRRRRR##################}
      {###RRRRRRRRRRR K    [ åRRRRRRR / + \ RRRRRRRRRRRR###############}
      {##RRRRRRRRRRaRR       RRRRRRRR       RRRRRRRRRRRRRRRR###########}
      {#RRRRRRRRRRRRRRRRRRRRRRRRRRaRR       RRRRRRRRR   RRRRRaR########}
      {#RRRRRRRRRRRRRRRaRRRRRRRRRRRRRRR ê RRRRRaRRR  / *  RRRRRR ##   #}
      {#RRRRRRRRRRRRRRRRRRRRaRRRRRRRRRRRRRRRRRRRRRR      åRRRRR  DD L #}
      {##R   RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR  "    RRRRR  ##   #}
      {##     RRRRaRRRRR ç RRRRRRRRRRRaRRRRRRRRRRRRRR   RRRRRaR  ######}
      {#   !   RRRRRRR       RRRRRRRRRRRRRaRRRRRRRRRRRRRRRRRRRRR ######}
      {# P    åRRRRRRR  W    RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR######}
      {#       RRRRRRR    \  RRRRRRRRRRRRRRRRRRRRRRRaRRRRaRRRRRRR######}
      {##  <  RRRRRRaRRR ê RRRRRRRRRRaRRRRRaRRRRRRRRRRRRRRRRRRRRRRRRRR#}
      {###   RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR#}
      {####RRRRRRaRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR ç RRRRRRaRRRRRR##}
      {####RRRRRRRRRRRRRRRRRRRRaRRRRRR     RRRRRaRR       RRRRRRRRRRRR#}
      {#####RRRRRRRRRRRRRRRRRRRRRRRRR ----- RRRRRRR       RRRRRR* *RRR#}
      {#######RRRRRRRRR     RRRRRRRRà -222- åRRRRRR  W \! RRRRR  T *RR#}
      {#########RRRRRR K   * RRRRRRRR|----- RRRRRRRRR   RRRRRRRR* *RR##}
      {#############RRR     RRRRRaRRRR     RRRRRRa##############RRRR###}
      {#########################################################RR#####}
      {################################################################}
    ]]></grid>
    <text x="58" y="4">JETTY</text>
    <text x="44" y="20">FERRY 5 GEMS</text>
    <field type="script" area="22 3 22 3">
      # An alligator in the way must not cut the bridge short.
      change alligator floor 23 3 29 3
      change water floor 23 3 29 3
    </field>
    <field type="script" area="33 6 33 6">
      # An alligator in the way must not cut the bridge short.
      change alligator floor 33 7 33 15
      change water floor 33 7 33 15
    </field>
    <field type="script" area="50 7 50 7">
      # An alligator in the way must not cut the bridge short.
      change alligator floor 51 7 55 7
      change water floor 51 7 55 7
    </field>
    <field type="script" area="18 9 18 9">
      # An alligator in the way must not cut the bridge short.
      change alligator floor 18 5 18 8
      change water floor 18 5 18 8
    </field>
    <field type="script" area="7 11 7 11">
      # An alligator in the way must not cut the bridge short.
      change alligator floor 8 11 14 11
      change water floor 8 11 14 11
    </field>
    <field type="script" area="18 13 18 13">
      # An alligator in the way must not cut the bridge short.
      change alligator floor 18 14 18 17
      change water floor 18 14 18 17
    </field>
    <field type="script" area="47 15 47 15">
      # An alligator in the way must not cut the bridge short.
      change alligator floor 47 10 47 14
      change water floor 47 10 47 14
    </field>
    <field type="script" area="29 18 29 18">
      # An alligator in the way must not cut the bridge short.
      change alligator floor 21 18 28 18
      change water floor 21 18 28 18
    </field>
    <field type="script" area="37 18 37 18">
      # An alligator in the way must not cut the bridge short.
      change alligator floor 38 18 43 18
      change water floor 38 18 43 18
    </field>
    <script for="tablet" x="4" y="10">
      say A bridge caster paves the water in the direction it points, as far as the next shore.
      say Alligators never leave the lake, but they bite anyone who dawdles beside it. Cross at a run.
    </script>
    <script for="tablet" x="49" y="18">
      say You drop your fare in the ferryman's tin. He is not coming, but he has left a plank.
      take gems 5
      change water floor 51 17 56 17
    </script>
    <plan>
      start gems 25 whips 8 power 2
      go 4 10
      go 7 11
      go 18 9
      go 15 3
      go 18 13
      go 16 19
      go 22 3
      go 33 6
      go 37 18
      go 47 15
      go 50 7
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 16
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 2
      play 9693366666669696888877463322211233222211998887757999888999366666 dcbb6097
      play 6663332w2222222w23633666666999658888899966666693693 e95f131f
    </tape>
  </level>

  <level title="Bark and Bite">
    <features palette="grottoes" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {\\\\\\\\\\\\\\\\\\\\\\///////   W   ////n\\\\\\\\\\\\\\\\\\\\\\\}
      {\\\\\\\\\\\\\\\\\\//n///     *     <      ///\\\\\\\\\\\\\\\\\\\}
      {\\\\\\\\\\\\n\\       /  \\\\       \\\\\         \\n\\\\\\\\\\\}
      {\\\\\\\\\\\\    \\\\\\\\n\RRRRRRRRRRRRR\\\\\n\\\\    \\\\\\\\\\\}
      {\\\\\\\\\\   \\\\\\\RRRRRR\\\\\\\\\\n\\RRRRRR\\\\\\\  /\\\\\\\\\}
      {\\\\\\\/   \\\\\\RRR\\\\n\\\          \\\\\\\RRR\\\\\    /\\\\\\}
      {\\\\\\// \\\\\RRR\\\\\\      \\\\\\\\ /     \\\\RRR\\\n\ ///\\\\}
      {\\   //  \\\\RR\\\\\    \\\nRRRRRRRRR\\n\\\   \n\\RR\\\\ \///\\\}
      {\\   /\ \\\\RR\\     \\\\RRRR       RRRR\\\\\   \\\RR\\\   ///\\}
      {\       \\\RR\\  W  \\\\RRR *   ±   * RRR\\\\\  \\\\RR 2     //\}
      {\ P !  \\\\RR\\"    \\\RRR   !     .   RRR\\\\ \\\\\RR     W[//\}
      {\     \\\\\RR\\ 2 2 \\\\RRR           RRR\\\\\ \\\\\RR  2  + /\\}
      {\\   /\\\\\\RR\\   \\\\\\RRRR  RQR  RRRR\\\\\  n\\\RR\\\   ///\\}
      {\\   //\\\\\\RR\  \\\\\\\\\\RRRR RRRR\\\\\n   \\\\RR\\\  \///\\\}
      {\\\ \///\\\\\\RRR \\\\\\\\\\\\\\ \\n\\\\\   \\\\RRR\\\\ \///\\\\}
      {###4###//\\\\\\\\  R\\\\\\\\\\\\          \\\RRR\\\\\\  n//\\\\\}
      {#     #////\\\\\\\ \RRRRRR\\\\\\\\\\\n\RRRRRR\\\\\\\   ///\\\\\\}
      {#     #\\/////\\\\  \\n\\\RRRRRRRRRRRRR\\\\\\\\\\ /  ///\\\\\\\\}
      {#  L  #\\\\///////\       \\\       \\\n\\\\\\\   ///\\\\\\\\\\\}
      {#     #\\\\\\\///////////    |2   2             \n\\\\\\\\\\\\\\}
      {#######\\\\\\\\\\\\\\\\\\n\\\   +  *\\\\\\n\\\\\\\\\\\\\\\\\\\\\}
      {################################################################}
    ]]></grid>
    <text x="1" y="21">GATE</text>
    <field type="teleport_target" area="1 9 4 13"/>
    <field type="script" area="32 13 32 13">
      say The spell ahead opens the gate by your starting place. The trap beside it will take you there.
    </field>
    <script for="tablet" x="4" y="11">
      say Some of these trees are not trees. They lash out for 3 gems, all together, about every two seconds. Keep moving, and note which ones twitch.
      say At the heart of the grove is a ring that strengthens your whip for good.
    </script>
    <script for="tablet" x="29" y="11" footnote="yes">
      say Carved on a stump: 'I asked if it was friendly.'
    </script>
    <plan>
      start gems 25 whips 8 power 2
      go 4 11
      go 32 2
      go 57 12
      go 32 20
      go 16 11
      go 45 14
      go 32 13
      go 32 10
      go 35 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 17
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 2
      play 9396989996966966666w6w939666696639663665666366666663663363222w23 9cb468d5
      play 1121141w441414454444444474147w4414474444477787879993996596666966 eddb1af1
      play 6666666w36666633322124414144444w44788789933122123 d569882b
    </tape>
  </level>

  <level title="The Specimen Jars">
    <features palette="grottoes" show="close_spell_1 close_spell_2 close_spell_3" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#               <  ###   W              ###   ++         ###   #}
      {# P !              47⌠              !   58⌡              69÷  L#}
      {#                  ###                  ###            W ###   #}
      {#########   ##################   ##################   ##########}
      {RRRRRRR##   ##RRRRRRRRRRRRRR##   ##RRRRRRRRRRRRRR## % ##RRRRRRRR}
      {RRRRRRR##   ##RRRRRRRRRRRRRR## 0 ##RRRRRRRRRRRRRR##   ##RRRRRRRR}
      {RRRRRRR##   ##RRRRRRRRRRRRRR##   ##RRRRRRRRRRRRRR##---##RRRRRRRR}
      {RRRR#####   #####RRRRRRRR#####   #####RRRRRRRR#####   #####RRRRR}
      {RRR####       ####RRRRRR####       ####RRRRRR####       ####RRRR}
      {RR### v v v v v ###RRRR###vvvvvvvvvvv###RRRR###           ###RRR}
      {R###  1       1  ###RR###vvvvvvvvvvvvv###RR###uuuuuuuuuuuuu###RR}
      {###v v v v v v v v######v|vBvvvvvvvvvvv######uuuuuuuuuuuuuuu###R}
      {##   v    v    v   ####vvvvvvvvvvvvvvvvv####uuvuuuvuuuvuuuvuu##R}
      {##  v v v v v v v v####vvvvvvvvvvvvvv**v####*uuuuuuuuuuuuuuu*##R}
      {## *   W   1 +[  * ####vCvvvvvvvvvvvvvvv####uuuuuuuuuuuuuuuuu##R}
      {###v v v v v v v v######vvvvvvvvvvvvvvv######uuuuuuuuuuuu"uu###R}
      {R###  v  1v   v  ###RR###vvvvvvvvvvvvv###RR###vuuuvuuuvuuuv###RR}
      {RR### v v v v v ###RRRR###vvvvvv≥vvvv###RRRR###uuuuuuuuuuu###RRR}
      {RRR####   ±   ####RRRRRR####vvvvvvv####RRRRRR####uuu≤uuu####RRRR}
      {RRRR#############RRRRRRRR#############RRRRRRRR#############RRRRR}
      {################################################################}
      {################################################################}
    ]]></grid>
    <text x="7" y="21">SPARSE</text>
    <text x="28" y="21">PACKED</text>
    <text x="48" y="21">HATCHED</text>
    <script for="tablet" x="4" y="2">
      say A volvox pod is harmless until you touch it or whip it. Then it is eight problems. Bombs, boulders and zaps kill it cleanly.
      say Each jar holds the spell that opens the next wall. Past each wall, another spell shuts it behind you, so finish a jar before you go on.
    </script>
    <script for="tablet" x="36" y="2" footnote="yes">
      say Label: 'Volvox, giant. Feed on Tuesdays. Do not tap the glass, do not shake, and above all do not whip.'
    </script>
    <plan>
      start gems 25 whips 8 power 3
      go 4 2
      go 10 19
      push 31 6 31 19
      go 32 18
      go 52 5
      go 52 19
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 18
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 9396333222213122323123775w8w787889998899999666636696666633332222 2004639b
      play 22222222267888888878889999966663669666663333133333w232312w114446 07718a56
      play w66999887877777799999366963 663d7ede
    </tape>
  </level>

  <level title="The Fool Takes a Step">
    <features palette="grottoes" appearance="openable_wall_3=statue" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#=============================     #####=======================#}
      {#===========================       #####=======================#}
      {#==========================" !     6L###=======================#}
      {#===========================       #####=======================#}
      {#==========[2222==============     #####==========3 3| ========#}
      {#==========      ================= ==============      ========#}
      {#========   2222222 ==========     ===========3 3 3 3   =======#}
      {#=====               =========D==============              ====#}
      {#=====     =2222222   ========   ===========  3 3 3 3 ==== ====#}
      {#=====  =====          =========D==========          ===== ====#}
      {#====   ========        =======    =======        ========  ===#}
      {#====   =========        ======    ======        ========== ===#}
      {#=== E ===========                     =        ========== E ==#}
      {#=       ==========                            =========       #}
      {#= *   W ========== 1 1 1 1          1 1 1 1  ========== W   * #}
      {#=   K   =========  1 1 1 1          1 1 1 1   =========   K   #}
      {#===   ==========   1 1 1 1    EEE   1 1 1 1    ==========   ==#}
      {#===============YYYYYYYYYYYYYYY   YYYYYYYYYYYYYYY==============#}
      {#=============##                                 ##============#}
      {#=============## *    W  <    ! P         ++   * ##============#}
      {#=============##                                 ##============#}
      {################################################################}
    ]]></grid>
    <text x="28" y="0">THE FOOL</text>
    <field type="no_quake" area="0 8 10 22"/>
    <field type="no_quake" area="54 8 63 22"/>
    <field type="no_quake" area="25 0 40 11"/>
    <field type="no_quake" area="14 19 50 21"/>
    <script for="tablet" x="30" y="20">
      say A floor in the shape of a hat, over nothing at all. It is not well built: wrong steps bring the roof down.
      say There is a key in each side bell. Fallen rock can be shoved over the edge.
    </script>
    <script for="tablet" x="29" y="3">
      say The statue falls over, which is how you know it has worked. "I am the Fool! You choose my first step. Then I take up to three more, wherever I please, and all of them free."
      say "I stop if I attack someone, bump into something unseen, cross a square of his colour or have nowhere to go. I never leave by a door unless you tell me to."
      say "Two squares on the board are pits. A walker who steps into one is lost for good; flyers and bolts pass over. The others only fall in when told. I need no telling."
      change openable_wall_3 floor
      score 1000
    </script>
    <plan>
      start gems 25 whips 8 power 3
      go 30 20
      go 5 16
      go 59 16
      go 29 3
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 19
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 718977777477777714444w447411111113377999999999666336633333366666 7eddb0ac
      play 9964113396w696633969w9999999966333632231133779978874777111744111 acf7a8e6
      play 111147w144177789779669777719966336 27ff9d1b
    </tape>
  </level>

  <level title="Standing Water">
    <features palette="grottoes" generator_odds="14" floor_pattern="waves" chance_odds="none" delay_slow="5"/>
    <grid><![CDATA[
      {################################################################}
      {#############RRRRRRRRRRRR#########RRRRRRRRRRR###################}
      {##########RRRR  G   RRRRRRRR##RRRRRRRRRRRRR#####################}
      {########RR- ]       K  RRRRRRRR/RRRRRRRRR#####       ###########}
      {######RRRR-  <    e     RRRRRR///RRRRRRR### e e e±e e e ########}
      {#####RRRR -   ]    e  R  RRRRRR/RRRRRRR###               #######}
      {####RRRR  -         RRRR  RRRRaRRRRRRR##e e ##e e e ##e e e#####}
      {###RRRRR   RRRRRRRRRRRRRR  RRRRRRRRRR##    #* #    # *#     ####}
      {##RR      R/RRRRRRR/RRRR    RRRRRRRRR## e e ##e e e ##e e e ####}
      {##        ///RRRRR///R        RRRRRR##                    ######}
      {#     W   R/RRRRRRR/R   ]    %  RRRR##eee e e e ##e e e e ######}
      {#  P !    RRRRaRRRRRR     W       Z DDeee      # |#       4 T L#}
      {#     W  RRR/RRRRRRRRR   + +    RRRR##eee e e e ##e e e e ######}
      {##       RR///RRRRR/RR      ]  RRRRR##                    ######}
      {###R     RRR/RRRRR///RR     RRRRRRRRR## e e ##e e e ##e e e ####}
      {###RRR    RRRRRRRRR/RRRRRR RRRRRRRRRR##    #* #    # *#     ####}
      {####RRR   RRRR         RRR RRRaRRRRRRR##e e ##e e e ##e e e#####}
      {####RRRR  -  ]     e       RRRR/RRRRRRR###             " #######}
      {#####RRR  -         e    RRRRR///RRRRRRR### e e e e e e ########}
      {######RRRR- [  ]      K RRRRRRR/RRRRRRRRR#####   C   ###########}
      {########RRRRRR   G    RRRRRRRRRRRRRRRRRRRRR#####################}
      {############RRRRRRR##############RRRRRRRRRRRRR##################}
      {################################################################}
    ]]></grid>
    <text x="45" y="1">THE NEST</text>
    <field type="no_spawn" area="0 7 9 15"/>
    <field type="no_spawn" area="31 0 63 22"/>
    <field type="no_teleport" area="36 0 63 22"/>
    <field type="script" area="61 11 61 11">
      say Four of the eight are free. The stairs are warm underfoot, and someone below is hammering.
      say Four small friends have left you a packed lunch.
      give gems 5
      give whips 2
      put nugget 59 11
    </field>
    <script for="tablet" x="5" y="11">
      say That whine is the nest. A mosquito is the fastest thing alive, and its sting costs 4.
      say A zap kills fifty monsters, and is not fussy which. Whip both generators first, and leave the question marks alone, or it will be wasted on rats.
    </script>
    <plan>
      start gems 25 whips 8 power 3
      go 5 11
      avoid creation_trap
      whip 16 2
      go 20 3
      whip 17 20
      go 22 19
      go 29 10
      go 34 11
      go 49 4
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 20
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 939999999996w66663633331112333321445744w111w993w6399698799996636 bc28607a
      play 6666w99999996966396333323336666 44282e4b
    </tape>
  </level>
</episode>
