format: 1
kind: neural
front_end:
  rate: 16000
  window_length: 400
  hop: 160
  preemphasis: 0.97
acoustic_scale: 1.5
word_penalty: 0.0
phones:
  AA:
    enter:
      1: 0.954
      2: 0.046
    states:
      1:
        distribution: AA_1
        next:
          1: 0.565
          2: 0.415
          exit: 0.02
        contexts:
          edge _ R: AA_1_1
          edge _: AA_1_2
          D T _ P: AA_1_3
          D T _: AA_1_4
          CH JH SH _: AA_1_5
          F S V Z _: AA_1_6
          CH D F HH JH K P S SH T TH V Z ZH _ AA AE AH AO AW AY EH ER EY IH OW R UH UW: AA_1_7
          CH D F HH JH K P S SH T TH V Z ZH _: AA_1_8
          EY IY N NG OY UW Y _: AA_1_9
          L M N OY V W _ Z: AA_1_10
          L M N OY V W _: AA_1_11
          ER R _: AA_1_12
          B _: AA_1_13
      2:
        distribution: AA_2
        next:
          2: 0.539
          exit: 0.461
        contexts:
          edge _ R: AA_2_1
          _ R: AA_2_2
          _ M: AA_2_3
          _ M N: AA_2_4
          T _ B D DH G JH K P T: AA_2_5
          _ D T: AA_2_6
          _ B D DH G JH K P T: AA_2_7
          _ L OY W: AA_2_8
          _ Z: AA_2_9
          _ edge: AA_2_10
  AE:
    enter:
      1: 0.954
      2: 0.046
    states:
      1:
        distribution: AE_1
        next:
          1: 0.577
          2: 0.383
          exit: 0.04
        contexts:
          edge _ N: AE_1_1
          edge _: AE_1_2
          HH _ M N: AE_1_3
          CH D F HH JH K P S SH T TH V Z ZH _ M N: AE_1_4
          HH _ D: AE_1_5
          HH _: AE_1_6
          K _ T: AE_1_7
          CH D F HH JH K P S SH T TH V Z ZH _ T: AE_1_8
          K P T _: AE_1_9
          CH D F HH JH K P S SH T TH V Z ZH _: AE_1_10
          G _: AE_1_11
          B DH G _: AE_1_12
          L OY W _ IY L M N NG OY V W Y: AE_1_13
          L OY W _: AE_1_14
          AH ER EY IH R UH UW _: AE_1_15
          _ M N: AE_1_16
      2:
        distribution: AE_2
        next:
          2: 0.434
          exit: 0.566
        contexts:
          edge _ M N: AE_2_1
          _ M: AE_2_2
          _ M N: AE_2_3
          _ Z: AE_2_4
          _ CH F HH S SH TH Z ZH: AE_2_5
          _ L: AE_2_6
          K _ T: AE_2_7
          K _: AE_2_8
          _ NG: AE_2_9
          _ K: AE_2_10
          _ K P: AE_2_11
          B DH G L M W _: AE_2_12
          HH _ B D DH G JH K P T: AE_2_13
          _ B D DH G JH K P T: AE_2_14
  AH:
    enter:
      1: 0.336
      2: 0.664
    states:
      1:
        distribution: AH_1
        next:
          1: 0.019
          2: 0.019
          exit: 0.961
        contexts:
          L M W _ Z: AH_1_1
          M _: AH_1_2
          L M W _ N: AH_1_3
          L M W _: AH_1_4
          ER R _: AH_1_5
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _ L OY W: AH_1_6
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _: AH_1_7
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _: AH_1_8
          DH _: AH_1_9
          _ L: AH_1_10
          CH D F HH JH K P S SH T TH V Z ZH _ edge: AH_1_11
          CH JH SH _ N: AH_1_12
          CH D F HH JH K P S SH T TH V Z ZH _ N: AH_1_13
          CH D F HH JH K P S SH T TH V Z ZH _ IY L M N NG OY V W Y: AH_1_14
          CH D F HH JH K P S SH T TH V Z ZH _: AH_1_15
          B _: AH_1_16
          _ F S V Z: AH_1_17
          _ N: AH_1_18
      2:
        distribution: AH_2
        next:
          2: 0.02
          exit: 0.98
        contexts:
          L OY W _ N: AH_2_1
          EY IY OY Y _ N: AH_2_2
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _ N: AH_2_3
          CH JH SH _ N: AH_2_4
          K P _ N: AH_2_5
          D F K P S T TH V Z _ N: AH_2_6
          _ N: AH_2_7
          L M W _ L OY W: AH_2_8
          B CH D DH F G HH JH K L M P S SH T TH V W Z ZH _ L OY W: AH_2_9
          _ L OY W: AH_2_10
          _ V: AH_2_11
          ER R _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: AH_2_12
          _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: AH_2_13
          W _ S SH Z ZH: AH_2_14
          S SH Z ZH _ S SH Z ZH: AH_2_15
          _ S SH Z ZH: AH_2_16
          T _: AH_2_17
          DH _ T: AH_2_18
          DH _: AH_2_19
          B DH G L M W _: AH_2_20
          S SH Z ZH _ P: AH_2_21
          _ P: AH_2_22
          _ B DH: AH_2_23
          _ B D DH G JH K P T: AH_2_24
          edge _: AH_2_25
  AO:
    enter:
      1: 0.971
      2: 0.029
    states:
      1:
        distribution: AO_1
        next:
          1: 0.688
          2: 0.293
          exit: 0.02
        contexts:
          edge _ R: AO_1_1
          edge _ B DH G L M W: AO_1_2
          edge _: AO_1_3
          EY IY N NG OY UW Y _ R: AO_1_4
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _ R: AO_1_5
          F _ R: AO_1_6
          K P _ R: AO_1_7
          B DH G _ R: AO_1_8
          _ R: AO_1_9
          L M W _: AO_1_10
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _: AO_1_11
          _ L: AO_1_12
      2:
        distribution: AO_2
        next:
          2: 0.618
          exit: 0.382
        contexts:
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _ R: AO_2_1
          _ R: AO_2_2
          _ L: AO_2_3
          edge _ AH ER EY IH IY N NG OY R UH UW Y: AO_2_4
          _ NG: AO_2_5
          _ AH ER EY IH IY N NG OY R UH UW Y: AO_2_6
          edge _ F S V Z: AO_2_7
          _ F S V Z: AO_2_8
  AW:
    enter:
      1: 0.973
      2: 0.027
    states:
      1:
        distribution: AW_1
        next:
          1: 0.657
          2: 0.324
          exit: 0.02
        contexts:
          D _: AW_1_1
          M N _: AW_1_2
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _: AW_1_3
          edge _: AW_1_4
          B DH _: AW_1_5
          HH _: AW_1_6
      2:
        distribution: AW_2
        next:
          2: 0.751
          exit: 0.249
        contexts:
          D _ L M N OY V W: AW_2_1
          _ L M N OY V W: AW_2_2
          _ AA AE AH AO AW AY EH ER EY IH OW R UH UW: AW_2_3
          _ D K P T: AW_2_4
          L M N OY V W _: AW_2_5
  AY:
    enter:
      1: 0.972
      2: 0.028
    states:
      1:
        distribution: AY_1
        next:
          1: 0.599
          2: 0.381
          exit: 0.02
        contexts:
          edge _ Z: AY_1_1
          edge _: AY_1_2
          CH D F HH JH K P S SH T TH V Z ZH _ V: AY_1_3
          F V _: AY_1_4
          S Z _: AY_1_5
          D JH _: AY_1_6
          CH D F HH JH K P S SH T TH V Z ZH _: AY_1_7
          AH ER EY IH R UH UW _ K P T: AY_1_8
          AH ER EY IH R UH UW _: AY_1_9
          W _ K P T: AY_1_10
          W _: AY_1_11
          L M W _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: AY_1_12
          L _ B DH G K P T: AY_1_13
          L _: AY_1_14
          L M W _: AY_1_15
          B _: AY_1_16
          _ N: AY_1_17
      2:
        distribution: AY_2
        next:
          2: 0.689
          exit: 0.311
        contexts:
          _ M N: AY_2_1
          F _ V: AY_2_2
          _ V: AY_2_3
          _ L: AY_2_4
          _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: AY_2_5
          AH ER EY IH IY N NG OY R UH UW Y _ K P T: AY_2_6
          _ K P T: AY_2_7
          _ S Z: AY_2_8
          edge _: AY_2_9
          _ B D DH G JH K P T: AY_2_10
          M _: AY_2_11
          B DH _: AY_2_12
          _ CH F TH: AY_2_13
  B:
    enter:
      1: 0.91
      2: 0.09
    states:
      1:
        distribution: B_1
        next:
          1: 0.504
          2: 0.312
          exit: 0.183
        contexts:
          AH _: B_1_1
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: B_1_2
          _ AH: B_1_3
          _ EH: B_1_4
          _ IY Y: B_1_5
          _ EY IH: B_1_6
          _ AE AY EH: B_1_7
          _ ER R: B_1_8
      2:
        distribution: B_2
        next:
          2: 0.02
          exit: 0.98
        contexts:
          _ IY Y: B_2_1
          _ EY IH: B_2_2
          _ AE EH: B_2_3
          _ AA AE AO AW AY EH OW: B_2_4
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: B_2_5
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: B_2_6
          _ AH: B_2_7
          _ ER R: B_2_8
  CH:
    enter:
      1: 0.98
      2: 0.02
    states:
      1:
        distribution: CH_1
        next:
          1: 0.642
          2: 0.339
          exit: 0.02
        contexts:
          EY _: CH_1_1
          AH _: CH_1_2
          AH EY IH UH UW _: CH_1_3
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: CH_1_4
      2:
        distribution: CH_2
        next:
          2: 0.478
          exit: 0.522
        contexts:
          _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: CH_2_1
          EY _: CH_2_2
  D:
    enter:
      1: 0.72
      2: 0.28
    states:
      1:
        distribution: D_1
        next:
          1: 0.172
          2: 0.585
          exit: 0.244
        contexts:
          ER R _: D_1_1
          AE _: D_1_2
          AA AO AW OW _: D_1_3
          EY IH _: D_1_4
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: D_1_5
          M N _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: D_1_6
          M N _: D_1_7
          L _: D_1_8
          B CH D DH F G HH JH K L M P S SH T TH V W Z ZH _: D_1_9
          EY IY OY _: D_1_10
          _ AH UH: D_1_11
      2:
        distribution: D_2
        next:
          2: 0.175
          exit: 0.825
        contexts:
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _ IY N NG OY Y: D_2_1
          L M N OY V W _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: D_2_2
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: D_2_3
          _ AH: D_2_4
          _ AE AW EH: D_2_5
          _ AA AE AO AW AY EH OW: D_2_6
          _ ER R: D_2_7
          _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: D_2_8
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _ F S V Z: D_2_9
          AE _: D_2_10
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: D_2_11
          EY IY N NG OY UW Y _: D_2_12
  DH:
    enter:
      1: 0.803
      2: 0.197
    states:
      1:
        distribution: DH_1
        next:
          1: 0.346
          2: 0.383
          exit: 0.271
        contexts:
          AH _ ER: DH_1_1
          _ ER: DH_1_2
          _ IY: DH_1_3
          _ AH: DH_1_4
          edge _: DH_1_5
      2:
        distribution: DH_2
        next:
          2: 0.02
          exit: 0.98
        contexts:
          _ IY: DH_2_1
          _ AH: DH_2_2
          edge _ AE: DH_2_3
          edge _: DH_2_4
  EH:
    enter:
      1: 0.911
      2: 0.089
    states:
      1:
        distribution: EH_1
        next:
          1: 0.472
          2: 0.469
          exit: 0.059
        contexts:
          edge _ M N: EH_1_1
          edge _ Z: EH_1_2
          edge _ CH F HH S SH TH Z ZH: EH_1_3
          edge _: EH_1_4
          F S V Z _ R: EH_1_5
          CH D F HH JH K P S SH T TH V Z ZH _ R: EH_1_6
          CH D F HH JH K P S SH T TH V Z ZH _ L: EH_1_7
          S Z _ D: EH_1_8
          S Z _: EH_1_9
          HH _: EH_1_10
          D JH _: EH_1_11
          CH D F HH JH K P S SH T TH V Z ZH _: EH_1_12
          EY IY OY Y _: EH_1_13
          L _ F: EH_1_14
          L _: EH_1_15
          L OY W _ N: EH_1_16
          L OY W _: EH_1_17
          M N _: EH_1_18
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _: EH_1_19
          _ D: EH_1_20
          G _: EH_1_21
          _ R: EH_1_22
      2:
        distribution: EH_2
        next:
          2: 0.418
          exit: 0.582
        contexts:
          DH _ AA AE AH AO AW AY EH ER EY IH OW R UH UW: EH_2_1
          _ AA AE AH AO AW AY EH ER EY IH OW R UH UW: EH_2_2
          edge _ L: EH_2_3
          W _ L: EH_2_4
          _ L: EH_2_5
          _ M: EH_2_6
          W _ M N: EH_2_7
          edge _ M N: EH_2_8
          _ M N: EH_2_9
          B _ B DH G K P T: EH_2_10
          B _ B D DH G JH K P T: EH_2_11
          _ K P: EH_2_12
          _ B D DH G JH K P T: EH_2_13
          S _ V: EH_2_14
          _ V: EH_2_15
          _ Z: EH_2_16
          edge _: EH_2_17
          Y _: EH_2_18
          _ F TH: EH_2_19
  ER:
    enter:
      1: 0.867
      2: 0.133
    states:
      1:
        distribution: ER_1
        next:
          1: 0.374
          2: 0.593
          exit: 0.033
        contexts:
          F _: ER_1_1
          F V _: ER_1_2
          K P _: ER_1_3
          HH _: ER_1_4
          TH _: ER_1_5
          S Z _: ER_1_6
          CH D F HH JH K P S SH T TH V Z ZH _ M N: ER_1_7
          CH D F HH JH K P S SH T TH V Z ZH _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: ER_1_8
          CH D F HH JH K P S SH T TH V Z ZH _: ER_1_9
          W _: ER_1_10
          EY IY N NG OY UW Y _: ER_1_11
          AY _: ER_1_12
          L _: ER_1_13
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _: ER_1_14
          DH _: ER_1_15
          edge _: ER_1_16
      2:
        distribution: ER_2
        next:
          2: 0.539
          exit: 0.461
        contexts:
          _ N: ER_2_1
          _ L OY: ER_2_2
          _ L M N OY V W: ER_2_3
          _ AA AE AO AW AY EH OW: ER_2_4
          _ AH: ER_2_5
          _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: ER_2_6
          _ Z: ER_2_7
          _ S SH Z ZH: ER_2_8
          F _ edge: ER_2_9
          B CH D DH F G HH JH K P S SH T TH Z ZH _ edge: ER_2_10
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ edge: ER_2_11
          _ edge: ER_2_12
          _ D T: ER_2_13
  EY:
    enter:
      1: 0.975
      2: 0.025
    states:
      1:
        distribution: EY_1
        next:
          1: 0.575
          2: 0.405
          exit: 0.02
        contexts:
          edge _ edge: EY_1_1
          edge _ CH: EY_1_2
          edge _: EY_1_3
          M N V _: EY_1_4
          ER R _: EY_1_5
          IY Y _: EY_1_6
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _ B CH D DH F G HH JH K P S SH T TH Z ZH: EY_1_7
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _: EY_1_8
          DH _ edge: EY_1_9
          JH _ edge: EY_1_10
          K _ edge: EY_1_11
          _ edge: EY_1_12
          G _: EY_1_13
          F S V Z _: EY_1_14
          K P T _: EY_1_15
      2:
        distribution: EY_2
        next:
          2: 0.601
          exit: 0.399
        contexts:
          _ N: EY_2_1
          _ M: EY_2_2
          _ M N V: EY_2_3
          _ IH: EY_2_4
          _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: EY_2_5
          _ S SH Z ZH: EY_2_6
          edge _ CH: EY_2_7
          edge _ CH D F HH JH K P S SH T TH V Z ZH: EY_2_8
          edge _: EY_2_9
          DH _ edge: EY_2_10
          _ edge: EY_2_11
          _ K: EY_2_12
  F:
    enter:
      1: 0.969
      2: 0.031
    states:
      1:
        distribution: F_1
        next:
          1: 0.543
          2: 0.437
          exit: 0.02
        contexts:
          AO _ edge: F_1_1
          AO _: F_1_2
          EY IH _: F_1_3
          EH _: F_1_4
          AY _: F_1_5
          AE _: F_1_6
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: F_1_7
          L _: F_1_8
          IY L M N NG OY V W Y _: F_1_9
      2:
        distribution: F_2
        next:
          2: 0.545
          exit: 0.455
        contexts:
          _ ER R: F_2_1
          _ AO: F_2_2
          _ AA AO AY OW: F_2_3
          _ IY Y: F_2_4
          _ IY L M N NG OY V W Y: F_2_5
          _ AH UH UW: F_2_6
          _ EY IH: F_2_7
          _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: F_2_8
          AO _: F_2_9
          IH _: F_2_10
          EH _: F_2_11
  G:
    enter:
      1: 0.943
      2: 0.057
    states:
      1:
        distribution: G_1
        next:
          1: 0.556
          2: 0.288
          exit: 0.157
        contexts:
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _ AE EH: G_1_1
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _ AA AE AH AO AW AY EH ER EY IH OW R UH UW: G_1_2
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: G_1_3
          _ EY IH: G_1_4
          _ AA AO AY OW: G_1_5
          _ AA AE AO AW AY EH OW: G_1_6
      2:
        distribution: G_2
        next:
          2: 0.02
          exit: 0.98
        contexts:
          _ ER R: G_2_1
          _ AA AO AY OW: G_2_2
          _ AH UH UW: G_2_3
          _ AA AE AH AO AW AY EH ER EY IH OW R UH UW: G_2_4
          _ CH F HH S SH TH Z ZH: G_2_5
  HH:
    enter:
      1: 0.822
      2: 0.178
    states:
      1:
        distribution: HH_1
        next:
          1: 0.536
          2: 0.273
          exit: 0.191
        contexts:
          _ IY Y: HH_1_1
          _ EY IH: HH_1_2
          _ AW: HH_1_3
          _ AE AW EH: HH_1_4
          _ AA AY: HH_1_5
          _ AA AO AY OW: HH_1_6
          _ ER: HH_1_7
          _ AH ER IH R UH: HH_1_8
      2:
        distribution: HH_2
        next:
          2: 0.02
          exit: 0.98
        contexts:
          _ IY Y: HH_2_1
          _ IY L M N NG OY V W Y: HH_2_2
          _ EY IH: HH_2_3
          _ AE EH: HH_2_4
          _ ER: HH_2_5
          _ AH ER IH R UH: HH_2_6
          _ AA AE AO AW AY EH OW: HH_2_7
  IH:
    enter:
      1: 0.757
      2: 0.243
    states:
      1:
        distribution: IH_1
        next:
          1: 0.417
          2: 0.325
          exit: 0.259
        contexts:
          edge _ S SH Z ZH: IH_1_1
          edge _ IY L M N NG OY V W Y: IH_1_2
          edge _: IH_1_3
          W _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: IH_1_4
          W _: IH_1_5
          IY L M N NG OY V W Y _ R: IH_1_6
          L _ NG: IH_1_7
          L _: IH_1_8
          L M N OY V W _ NG: IH_1_9
          IY L M N NG OY V W Y _ NG: IH_1_10
          V _: IH_1_11
          IY L M N NG OY V W Y _: IH_1_12
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _ NG: IH_1_13
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _: IH_1_14
          S _ K P: IH_1_15
          D F K P S T TH V Z _ K P: IH_1_16
          D F K P S T TH V Z _ Z: IH_1_17
          D K P T TH _ F S V Z: IH_1_18
          D K P T TH _ CH D F HH JH K P S SH T TH V Z ZH: IH_1_19
          D F K P S T TH V Z _ CH D F HH JH K P S SH T TH V Z ZH: IH_1_20
          D F K P S T TH V Z _ R: IH_1_21
          D F K P S T TH V Z _ edge: IH_1_22
          D F K P S T TH V Z _ L M W: IH_1_23
          D K P T _: IH_1_24
          D F K P S T TH V Z _: IH_1_25
          B _ AH ER EY IH IY N NG OY R UH UW Y: IH_1_26
          B _: IH_1_27
          HH _ M N V: IH_1_28
          _ M N V: IH_1_29
          _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: IH_1_30
          B D DH G JH K P T _: IH_1_31
      2:
        distribution: IH_2
        next:
          2: 0.02
          exit: 0.98
        contexts:
          EY IY N NG OY UW Y _ NG: IH_2_1
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _ NG: IH_2_2
          _ NG: IH_2_3
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _ N: IH_2_4
          _ N: IH_2_5
          _ M: IH_2_6
          _ M N V: IH_2_7
          _ L OY W: IH_2_8
          _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: IH_2_9
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _ S Z: IH_2_10
          _ S Z: IH_2_11
          _ S SH Z ZH: IH_2_12
          W _ CH JH SH: IH_2_13
          W _: IH_2_14
          S _ K: IH_2_15
          _ K: IH_2_16
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _ B D DH G JH K P T: IH_2_17
          _ G: IH_2_18
          _ K P T: IH_2_19
          _ B D DH G JH K P T: IH_2_20
          _ edge: IH_2_21
  IY:
    enter:
      1: 0.881
      2: 0.119
    states:
      1:
        distribution: IY_1
        next:
          1: 0.386
          2: 0.593
          exit: 0.022
        contexts:
          V _: IY_1_1
          M N V _: IY_1_2
          ER R _ B CH D DH F G HH JH K L M P S SH T TH V W Z ZH: IY_1_3
          ER R _: IY_1_4
          W _: IY_1_5
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _: IY_1_6
          edge _ edge: IY_1_7
          edge _: IY_1_8
          B _: IY_1_9
          B DH _: IY_1_10
          HH _: IY_1_11
          CH SH _ edge: IY_1_12
          JH _ edge: IY_1_13
          P _ edge: IY_1_14
          S Z _ edge: IY_1_15
          _ edge: IY_1_16
          Z _: IY_1_17
          _ M N: IY_1_18
      2:
        distribution: IY_2
        next:
          2: 0.591
          exit: 0.409
        contexts:
          _ V: IY_2_1
          _ M N V: IY_2_2
          _ AH: IY_2_3
          _ AH EY IH UH UW: IY_2_4
          Z _ ER R: IY_2_5
          _ ER R: IY_2_6
          _ AE EH: IY_2_7
          _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: IY_2_8
          _ F S V Z: IY_2_9
          JH _: IY_2_10
          CH HH JH SH ZH _: IY_2_11
          DH _: IY_2_12
          V _: IY_2_13
          M N V _ edge: IY_2_14
          M N V _: IY_2_15
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _ edge: IY_2_16
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _: IY_2_17
          edge _ edge: IY_2_18
          P _ edge: IY_2_19
          _ edge: IY_2_20
  JH:
    enter:
      1: 0.87
      2: 0.13
    states:
      1:
        distribution: JH_1
        next:
          1: 0.103
          2: 0.878
          exit: 0.02
        contexts:
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: JH_1_1
          N _: JH_1_2
      2:
        distribution: JH_2
        next:
          2: 0.675
          exit: 0.325
        contexts:
          _ EY IY: JH_2_1
          _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: JH_2_2
  K:
    enter:
      1: 0.828
      2: 0.172
    states:
      1:
        distribution: K_1
        next:
          1: 0.302
          2: 0.666
          exit: 0.032
        contexts:
          EY IH _ S: K_1_1
          EY IH _: K_1_2
          AE AY EH _: K_1_3
          AH _: K_1_4
          ER R _: K_1_5
          AA _: K_1_6
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: K_1_7
          CH F HH S SH TH Z ZH _: K_1_8
          EY IY N NG OY UW Y _: K_1_9
          _ AE EH: K_1_10
          _ EY IY OY Y: K_1_11
          _ AH IH UH: K_1_12
      2:
        distribution: K_2
        next:
          2: 0.572
          exit: 0.428
        contexts:
          _ EY: K_2_1
          _ EY IY OY Y: K_2_2
          _ AE AW EH: K_2_3
          _ IH: K_2_4
          _ AH IH UH: K_2_5
          _ W: K_2_6
          _ ER: K_2_7
          _ ER R: K_2_8
          _ AA AY: K_2_9
          _ L M N OY V W: K_2_10
          _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: K_2_11
          _ S: K_2_12
          _ S SH Z ZH: K_2_13
          _ B DH G K P T: K_2_14
  L:
    enter:
      1: 0.882
      2: 0.118
    states:
      1:
        distribution: L_1
        next:
          1: 0.597
          2: 0.25
          exit: 0.154
        contexts:
          N NG _ EY IY OY Y: L_1_1
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ EY IY OY Y: L_1_2
          AE AY EH _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: L_1_3
          AA AE AO AW AY EH OW _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: L_1_4
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: L_1_5
          AE AY EH _ F S V Z: L_1_6
          AE AY EH _ B CH D DH F G HH JH K P S SH T TH Z ZH: L_1_7
          AE AY EH _: L_1_8
          EY IH _: L_1_9
          IY N NG OY Y _: L_1_10
          OW _: L_1_11
          AA AE AO AW AY EH OW _: L_1_12
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ CH D F HH JH K P S SH T TH V Z ZH: L_1_13
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _: L_1_14
          CH D F HH JH K P S SH T TH V Z ZH _ IY: L_1_15
          CH D F HH JH K P S SH T TH V Z ZH _: L_1_16
          _ AH: L_1_17
          B DH G _ AE AY EH: L_1_18
          _ EH: L_1_19
          _ AE AY EH: L_1_20
          _ AA AE AO AW AY EH OW: L_1_21
          _ UH: L_1_22
      2:
        distribution: L_2
        next:
          2: 0.02
          exit: 0.98
        contexts:
          CH D F HH JH K P S SH T TH V Z ZH _ IY Y: L_2_1
          _ IY Y: L_2_2
          _ AA AO AY OW: L_2_3
          _ AH: L_2_4
          _ AH UH UW: L_2_5
          _ EY IH: L_2_6
          _ AE AW EH: L_2_7
          _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: L_2_8
          _ S Z: L_2_9
          _ F S V Z: L_2_10
          _ B CH D DH F G HH JH K P S SH T TH Z ZH: L_2_11
  M:
    enter:
      1: 0.938
      2: 0.062
    states:
      1:
        distribution: M_1
        next:
          1: 0.556
          2: 0.289
          exit: 0.154
        contexts:
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ AH ER IH R UH: M_1_1
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: M_1_2
          CH D F HH JH K P S SH T TH V Z ZH _ AH: M_1_3
          _ AH: M_1_4
          S Z _ AA AO AY OW: M_1_5
          _ AO: M_1_6
          _ AA AO AY OW: M_1_7
          _ IY Y: M_1_8
          _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: M_1_9
          AH _: M_1_10
          AE EH _ B CH D DH F G HH JH K P S SH T TH Z ZH: M_1_11
          AE EH _: M_1_12
          EY IY _: M_1_13
          UW _: M_1_14
      2:
        distribution: M_2
        next:
          2: 0.02
          exit: 0.98
        contexts:
          _ AO: M_2_1
          _ AA AO AY OW: M_2_2
          edge _ AH UH UW: M_2_3
          _ AH UH UW: M_2_4
          _ IY Y: M_2_5
          _ ER R: M_2_6
          _ AE AW EH: M_2_7
          _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: M_2_8
          _ S Z: M_2_9
          _ B CH D DH F G HH JH K P S SH T TH Z ZH: M_2_10
  N:
    enter:
      1: 0.334
      2: 0.666
    states:
      1:
        distribution: N_1
        next:
          1: 0.02
          2: 0.806
          exit: 0.174
        contexts:
          AE AY EH _: N_1_1
          EY IH _: N_1_2
          AA AE AO AW AY EH OW _: N_1_3
          IY _: N_1_4
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _: N_1_5
      2:
        distribution: N_2
        next:
          2: 0.59
          exit: 0.41
        contexts:
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _ AH UH: N_2_1
          _ AH UH: N_2_2
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ IY Y: N_2_3
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ AH EY IH UH UW: N_2_4
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: N_2_5
          _ AA AY: N_2_6
          _ AA AE AO AW AY EH OW: N_2_7
          _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: N_2_8
          EY IH _ D JH: N_2_9
          AE _ D JH: N_2_10
          AA AO AW OW _ D JH: N_2_11
          _ D JH: N_2_12
          _ Z: N_2_13
          _ F S Z: N_2_14
          AH _ B CH D DH F G HH JH K P S SH T TH Z ZH: N_2_15
          AA AE AO AW AY EH OW _ B CH D DH F G HH JH K P S SH T TH Z ZH: N_2_16
          _ B CH D DH F G HH JH K P S SH T TH Z ZH: N_2_17
          AA _: N_2_18
          OW _ L: N_2_19
          OW _: N_2_20
          AW _: N_2_21
          AA AO AW OW _: N_2_22
          EY IH _: N_2_23
          IY L M N NG OY V W Y _: N_2_24
          AH UH UW _: N_2_25
  NG:
    enter:
      1: 0.679
      2: 0.321
    states:
      1:
        distribution: NG_1
        next:
          1: 0.234
          2: 0.737
          exit: 0.029
        contexts:
          IH _: NG_1_1
          AE EH _: NG_1_2
      2:
        distribution: NG_2
        next:
          2: 0.603
          exit: 0.397
        contexts:
          EY IH _ B CH D DH F G HH JH K P S SH T TH Z ZH: NG_2_1
          EY IH _: NG_2_2
          AE EH _: NG_2_3
  OW:
    enter:
      1: 0.952
      2: 0.048
    states:
      1:
        distribution: OW_1
        next:
          1: 0.598
          2: 0.382
          exit: 0.02
        contexts:
          edge _ edge: OW_1_1
          edge _: OW_1_2
          N _: OW_1_3
          CH D F HH JH K P S SH T TH V Z ZH _ L M: OW_1_4
          D JH _: OW_1_5
          S SH Z ZH _: OW_1_6
          CH D F HH JH K P S SH T TH V Z ZH _: OW_1_7
          ER R _ edge: OW_1_8
          ER R _: OW_1_9
          L _: OW_1_10
          L M W _: OW_1_11
          _ edge: OW_1_12
      2:
        distribution: OW_2
        next:
          2: 0.727
          exit: 0.273
        contexts:
          _ Z: OW_2_1
          _ S SH Z ZH: OW_2_2
          _ D T: OW_2_3
          _ B CH D DH F G HH JH K P S SH T TH Z ZH: OW_2_4
          R _ edge: OW_2_5
          G _ edge: OW_2_6
          N _ edge: OW_2_7
          _ edge: OW_2_8
          _ L: OW_2_9
          D _ M N: OW_2_10
          _ M N: OW_2_11
          _ L M N OY V W: OW_2_12
  OY:
    enter:
      1: 0.98
      2: 0.02
    states:
      1:
        distribution: OY_1
        next:
          1: 0.768
          2: 0.212
          exit: 0.02
        contexts:
          JH _: OY_1_1
      2:
        distribution: OY_2
        next:
          2: 0.491
          exit: 0.509
  P:
    enter:
      1: 0.97
      2: 0.03
    states:
      1:
        distribution: P_1
        next:
          1: 0.66
          2: 0.297
          exit: 0.042
        contexts:
          AH _ edge: P_1_1
          AA _ edge: P_1_2
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _ edge: P_1_3
          AE EH _: P_1_4
          AA AW _: P_1_5
          AH _: P_1_6
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: P_1_7
          S Z _: P_1_8
          _ IY Y: P_1_9
          IY _: P_1_10
          _ ER R: P_1_11
          M N _: P_1_12
      2:
        distribution: P_2
        next:
          2: 0.504
          exit: 0.496
        contexts:
          _ ER: P_2_1
          _ ER R: P_2_2
          S Z _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: P_2_3
          _ AE AW EH: P_2_4
          _ AA AE AO AW AY EH OW: P_2_5
          AA AE AO AW AY EH OW _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: P_2_6
          _ AH UH UW: P_2_7
          _ L M N OY V W: P_2_8
          _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: P_2_9
          AA _: P_2_10
          AH _: P_2_11
          _ CH F HH S SH TH Z ZH: P_2_12
  R:
    enter:
      1: 0.797
      2: 0.203
    states:
      1:
        distribution: R_1
        next:
          1: 0.478
          2: 0.305
          exit: 0.217
        contexts:
          AA _ B CH D DH F G HH JH K L M P S SH T TH V W Z ZH: R_1_1
          AA _: R_1_2
          AA AO AW OW _ B CH D DH F G HH JH K P S SH T TH Z ZH: R_1_3
          AA AO AW OW _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: R_1_4
          AA AO AW OW _: R_1_5
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ AO OW: R_1_6
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ AA AE AO AW AY EH OW: R_1_7
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ EY: R_1_8
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ IY: R_1_9
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: R_1_10
          AH UH UW _: R_1_11
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _: R_1_12
          edge _ AA AY: R_1_13
          edge _ AH UH: R_1_14
          edge _ AA AE AO AW AY EH OW: R_1_15
          edge _: R_1_16
          D K P T _ IY: R_1_17
          CH D F HH JH K P S SH T TH V Z ZH _ IY: R_1_18
          D T _: R_1_19
          K P T _: R_1_20
          CH D F HH JH K P S SH T TH V Z ZH _: R_1_21
          B _: R_1_22
      2:
        distribution: R_2
        next:
          2: 0.02
          exit: 0.98
        contexts:
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _ EY IY: R_2_1
          _ EY: R_2_2
          _ EY IY: R_2_3
          CH D F HH JH K P S SH T TH V Z ZH _ AH UH: R_2_4
          CH D F HH JH K P S SH T TH V Z ZH _ AH ER EY IH R UH UW: R_2_5
          CH D F HH JH K P S SH T TH V Z ZH _ AE AW EH: R_2_6
          CH D F HH JH K P S SH T TH V Z ZH _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: R_2_7
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ N: R_2_8
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: R_2_9
          _ IH: R_2_10
          _ AE AW EH: R_2_11
          _ UW: R_2_12
          _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: R_2_13
          _ F S V Z: R_2_14
          _ CH D F HH JH K P S SH T TH V Z ZH: R_2_15
          AA AO AW OW _ L M N OY V W: R_2_16
          AA AO AW OW _: R_2_17
  S:
    enter:
      1: 0.98
      2: 0.02
    states:
      1:
        distribution: S_1
        next:
          1: 0.588
          2: 0.392
          exit: 0.02
        contexts:
          EY _: S_1_1
          EY IH _: S_1_2
          ER R _: S_1_3
          AE EH _ edge: S_1_4
          AE EH _: S_1_5
          OW _: S_1_6
          AA AO AW OW _: S_1_7
          AH _ K T: S_1_8
          AH _: S_1_9
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: S_1_10
          K _: S_1_11
          M N V _: S_1_12
          D T _: S_1_13
          B CH D DH F G HH JH K P S SH T TH Z ZH _: S_1_14
          EY IY OY _: S_1_15
          edge _ EY IY N NG OY UW Y: S_1_16
          edge _: S_1_17
      2:
        distribution: S_2
        next:
          2: 0.6
          exit: 0.4
        contexts:
          _ IY Y: S_2_1
          _ EY IH: S_2_2
          _ AY: S_2_3
          _ AE AY EH: S_2_4
          edge _ AH: S_2_5
          edge _ AA AE AO AW AY EH OW: S_2_6
          edge _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: S_2_7
          _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: S_2_8
          _ D T: S_2_9
          _ K: S_2_10
          _ B CH D DH F G HH JH K P S SH T TH Z ZH: S_2_11
          EH _: S_2_12
          _ edge: S_2_13
  SH:
    enter:
      1: 0.98
      2: 0.02
    states:
      1:
        distribution: SH_1
        next:
          1: 0.59
          2: 0.39
          exit: 0.02
        contexts:
          EY _: SH_1_1
          EY IH _: SH_1_2
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: SH_1_3
          _ IY: SH_1_4
          K P T _: SH_1_5
      2:
        distribution: SH_2
        next:
          2: 0.583
          exit: 0.417
        contexts:
          _ IY Y: SH_2_1
          edge _ AA AE AH AO AW AY EH ER EY IH OW R UH UW: SH_2_2
          _ AA AE AH AO AW AY EH ER EY IH OW R UH UW: SH_2_3
  SIL:
    enter:
      1: 1.0
    states:
      1:
        distribution: SIL_1
        next:
          1: 0.923
          exit: 0.077
  T:
    enter:
      1: 0.417
      2: 0.583
    states:
      1:
        distribution: T_1
        next:
          1: 0.02
          2: 0.799
          exit: 0.181
        contexts:
          EY _: T_1_1
          EY IH _: T_1_2
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: T_1_3
          AY _: T_1_4
          AA AO AW OW _: T_1_5
          AE EH _: T_1_6
          AH UH _: T_1_7
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: T_1_8
          S SH Z ZH _ ER R: T_1_9
          S SH Z ZH _: T_1_10
          M N _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: T_1_11
          M N _: T_1_12
          IY L M N NG OY V W Y _: T_1_13
          edge _ IY: T_1_14
          edge _: T_1_15
      2:
        distribution: T_2
        next:
          2: 0.562
          exit: 0.438
        contexts:
          F S V Z _ ER: T_2_1
          F S V Z _ ER R: T_2_2
          F S V Z _ AA AO AY OW: T_2_3
          F S V Z _ IY: T_2_4
          F S V Z _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: T_2_5
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _ EY IY N NG OY UW Y: T_2_6
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _ AH: T_2_7
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _ AH EY IH UH UW: T_2_8
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: T_2_9
          _ R: T_2_10
          _ AE AW EH: T_2_11
          _ AA AE AO AW AY EH OW: T_2_12
          edge _ IY Y: T_2_13
          _ IY Y: T_2_14
          _ EY IH: T_2_15
          _ N NG UW: T_2_16
          _ AH UH: T_2_17
          _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: T_2_18
          EY _: T_2_19
          IH _ S: T_2_20
          IH _: T_2_21
          AY _: T_2_22
          AA AO AW OW _: T_2_23
          AE EH _: T_2_24
          AH UH _: T_2_25
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: T_2_26
          IY L M N NG OY V W Y _ S Z: T_2_27
          IY L M N NG OY V W Y _: T_2_28
          S SH Z ZH _: T_2_29
          _ W: T_2_30
  TH:
    enter:
      1: 0.933
      2: 0.067
    states:
      1:
        distribution: TH_1
        next:
          1: 0.65
          2: 0.225
          exit: 0.126
        contexts:
          EY IH _: TH_1_1
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: TH_1_2
          _ R: TH_1_3
      2:
        distribution: TH_2
        next:
          2: 0.02
          exit: 0.98
        contexts:
          _ R: TH_2_1
          _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: TH_2_2
  UH:
    enter:
      1: 0.686
      2: 0.314
    states:
      1:
        distribution: UH_1
        next:
          1: 0.387
          2: 0.319
          exit: 0.294
        contexts:
          _ R: UH_1_1
          L OY W _ D: UH_1_2
          G _ D: UH_1_3
          _ D: UH_1_4
          D F K P S T TH V Z _: UH_1_5
      2:
        distribution: UH_2
        next:
          2: 0.02
          exit: 0.98
        contexts:
          _ L M N OY V W: UH_2_1
          _ AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y: UH_2_2
          _ K P: UH_2_3
  UW:
    enter:
      1: 0.8
      2: 0.2
    states:
      1:
        distribution: UW_1
        next:
          1: 0.377
          2: 0.561
          exit: 0.062
        contexts:
          IY Y _ CH D F HH JH K P S SH T TH V Z ZH: UW_1_1
          IY Y _: UW_1_2
          N _: UW_1_3
          ER R _: UW_1_4
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _: UW_1_5
          D _: UW_1_6
          D T _: UW_1_7
          S SH Z ZH _: UW_1_8
          CH JH SH _: UW_1_9
      2:
        distribution: UW_2
        next:
          2: 0.556
          exit: 0.444
        contexts:
          _ S SH Z ZH: UW_2_1
          _ B CH D DH F G HH JH K P S SH T TH Z ZH: UW_2_2
          D F K P S T TH V Z _ edge: UW_2_3
          HH _ edge: UW_2_4
          _ edge: UW_2_5
          _ M N V: UW_2_6
  V:
    enter:
      1: 0.622
      2: 0.378
    states:
      1:
        distribution: V_1
        next:
          1: 0.228
          2: 0.678
          exit: 0.094
        contexts:
          AH _: V_1_1
          AE EH _: V_1_2
          AA AO AW OW _: V_1_3
          AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y _: V_1_4
      2:
        distribution: V_2
        next:
          2: 0.45
          exit: 0.55
        contexts:
          _ ER R: V_2_1
          _ AH UH: V_2_2
          _ IY Y: V_2_3
          _ AA AO AY OW: V_2_4
          _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: V_2_5
          AY _: V_2_6
          EY IY N NG OY UW Y _: V_2_7
  W:
    enter:
      1: 0.916
      2: 0.084
    states:
      1:
        distribution: W_1
        next:
          1: 0.589
          2: 0.342
          exit: 0.069
        contexts:
          K P _: W_1_1
          D F K P S T TH V Z _: W_1_2
          _ IH: W_1_3
          _ AY: W_1_4
          _ AA AO AY OW: W_1_5
          HH _ AH: W_1_6
          _ AH: W_1_7
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _: W_1_8
          _ ER: W_1_9
          _ AH ER EY IH R UH UW: W_1_10
          _ IY: W_1_11
      2:
        distribution: W_2
        next:
          2: 0.199
          exit: 0.801
        contexts:
          _ EY: W_2_1
          _ EY IH: W_2_2
          _ IY: W_2_3
          _ AA AY: W_2_4
          _ AA AO AY OW: W_2_5
          _ AH: W_2_6
          _ AE AW EH: W_2_7
          _ ER: W_2_8
  Y:
    enter:
      1: 0.919
      2: 0.081
    states:
      1:
        distribution: Y_1
        next:
          1: 0.567
          2: 0.388
          exit: 0.045
        contexts:
          _ EH: Y_1_1
          L _: Y_1_2
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _: Y_1_3
          edge _: Y_1_4
      2:
        distribution: Y_2
        next:
          2: 0.36
          exit: 0.64
        contexts:
          _ AE EH: Y_2_1
          L _ EY IY N NG OY UW Y: Y_2_2
          _ EY IY N NG OY UW Y: Y_2_3
          _ IH: Y_2_4
          AA AE AH AO AW AY EH ER EY IH IY L M N NG OW OY R UH UW V W Y _: Y_2_5
  Z:
    enter:
      1: 0.978
      2: 0.022
    states:
      1:
        distribution: Z_1
        next:
          1: 0.554
          2: 0.416
          exit: 0.03
        contexts:
          ER R _: Z_1_1
          EY IH _: Z_1_2
          AY _: Z_1_3
          AE AY EH _: Z_1_4
          AH UH _: Z_1_5
          UW _: Z_1_6
          AA _: Z_1_7
          AA AE AH AO AW AY EH ER EY IH OW R UH UW _: Z_1_8
          EY IY OY _: Z_1_9
          edge _: Z_1_10
          L _: Z_1_11
          D F K P S T TH V Z _: Z_1_12
          G _: Z_1_13
      2:
        distribution: Z_2
        next:
          2: 0.379
          exit: 0.621
        contexts:
          _ IY: Z_2_1
          _ AA AE AH AO AW AY EH ER EY IH IY N NG OW OY R UH UW Y: Z_2_2
          AH IH UH _: Z_2_3
          AE EH _: Z_2_4
  ZH:
    enter:
      1: 0.979
      2: 0.021
    states:
      1:
        distribution: ZH_1
        next:
          1: 0.668
          2: 0.225
          exit: 0.107
      2:
        distribution: ZH_2
        next:
          2: 0.02
          exit: 0.98
distributions: AA_1_1 AA_1_2 AA_1_3 AA_1_4 AA_1_5 AA_1_6 AA_1_7 AA_1_8 AA_1_9 AA_1_10 AA_1_11 AA_1_12 AA_1_13 AA_1
  AA_2_1 AA_2_2 AA_2_3 AA_2_4 AA_2_5 AA_2_6 AA_2_7 AA_2_8 AA_2_9 AA_2_10 AA_2 AE_1_1 AE_1_2 AE_1_3 AE_1_4 AE_1_5
  AE_1_6 AE_1_7 AE_1_8 AE_1_9 AE_1_10 AE_1_11 AE_1_12 AE_1_13 AE_1_14 AE_1_15 AE_1_16 AE_1 AE_2_1 AE_2_2 AE_2_3
  AE_2_4 AE_2_5 AE_2_6 AE_2_7 AE_2_8 AE_2_9 AE_2_10 AE_2_11 AE_2_12 AE_2_13 AE_2_14 AE_2 AH_1_1 AH_1_2 AH_1_3 AH_1_4
  AH_1_5 AH_1_6 AH_1_7 AH_1_8 AH_1_9 AH_1_10 AH_1_11 AH_1_12 AH_1_13 AH_1_14 AH_1_15 AH_1_16 AH_1_17 AH_1_18 AH_1
  AH_2_1 AH_2_2 AH_2_3 AH_2_4 AH_2_5 AH_2_6 AH_2_7 AH_2_8 AH_2_9 AH_2_10 AH_2_11 AH_2_12 AH_2_13 AH_2_14 AH_2_15
  AH_2_16 AH_2_17 AH_2_18 AH_2_19 AH_2_20 AH_2_21 AH_2_22 AH_2_23 AH_2_24 AH_2_25 AH_2 AO_1_1 AO_1_2 AO_1_3 AO_1_4
  AO_1_5 AO_1_6 AO_1_7 AO_1_8 AO_1_9 AO_1_10 AO_1_11 AO_1_12 AO_1 AO_2_1 AO_2_2 AO_2_3 AO_2_4 AO_2_5 AO_2_6 AO_2_7
  AO_2_8 AO_2 AW_1_1 AW_1_2 AW_1_3 AW_1_4 AW_1_5 AW_1_6 AW_1 AW_2_1 AW_2_2 AW_2_3 AW_2_4 AW_2_5 AW_2 AY_1_1 AY_1_2
  AY_1_3 AY_1_4 AY_1_5 AY_1_6 AY_1_7 AY_1_8 AY_1_9 AY_1_10 AY_1_11 AY_1_12 AY_1_13 AY_1_14 AY_1_15 AY_1_16 AY_1_17
  AY_1 AY_2_1 AY_2_2 AY_2_3 AY_2_4 AY_2_5 AY_2_6 AY_2_7 AY_2_8 AY_2_9 AY_2_10 AY_2_11 AY_2_12 AY_2_13 AY_2 B_1_1
  B_1_2 B_1_3 B_1_4 B_1_5 B_1_6 B_1_7 B_1_8 B_1 B_2_1 B_2_2 B_2_3 B_2_4 B_2_5 B_2_6 B_2_7 B_2_8 B_2 CH_1_1 CH_1_2
  CH_1_3 CH_1_4 CH_1 CH_2_1 CH_2_2 CH_2 D_1_1 D_1_2 D_1_3 D_1_4 D_1_5 D_1_6 D_1_7 D_1_8 D_1_9 D_1_10 D_1_11 D_1
  D_2_1 D_2_2 D_2_3 D_2_4 D_2_5 D_2_6 D_2_7 D_2_8 D_2_9 D_2_10 D_2_11 D_2_12 D_2 DH_1_1 DH_1_2 DH_1_3 DH_1_4 DH_1_5
  DH_1 DH_2_1 DH_2_2 DH_2_3 DH_2_4 DH_2 EH_1_1 EH_1_2 EH_1_3 EH_1_4 EH_1_5 EH_1_6 EH_1_7 EH_1_8 EH_1_9 EH_1_10 EH_1_11
  EH_1_12 EH_1_13 EH_1_14 EH_1_15 EH_1_16 EH_1_17 EH_1_18 EH_1_19 EH_1_20 EH_1_21 EH_1_22 EH_1 EH_2_1 EH_2_2 EH_2_3
  EH_2_4 EH_2_5 EH_2_6 EH_2_7 EH_2_8 EH_2_9 EH_2_10 EH_2_11 EH_2_12 EH_2_13 EH_2_14 EH_2_15 EH_2_16 EH_2_17 EH_2_18
  EH_2_19 EH_2 ER_1_1 ER_1_2 ER_1_3 ER_1_4 ER_1_5 ER_1_6 ER_1_7 ER_1_8 ER_1_9 ER_1_10 ER_1_11 ER_1_12 ER_1_13 ER_1_14
  ER_1_15 ER_1_16 ER_1 ER_2_1 ER_2_2 ER_2_3 ER_2_4 ER_2_5 ER_2_6 ER_2_7 ER_2_8 ER_2_9 ER_2_10 ER_2_11 ER_2_12 ER_2_13
  ER_2 EY_1_1 EY_1_2 EY_1_3 EY_1_4 EY_1_5 EY_1_6 EY_1_7 EY_1_8 EY_1_9 EY_1_10 EY_1_11 EY_1_12 EY_1_13 EY_1_14 EY_1_15
  EY_1 EY_2_1 EY_2_2 EY_2_3 EY_2_4 EY_2_5 EY_2_6 EY_2_7 EY_2_8 EY_2_9 EY_2_10 EY_2_11 EY_2_12 EY_2 F_1_1 F_1_2 F_1_3
  F_1_4 F_1_5 F_1_6 F_1_7 F_1_8 F_1_9 F_1 F_2_1 F_2_2 F_2_3 F_2_4 F_2_5 F_2_6 F_2_7 F_2_8 F_2_9 F_2_10 F_2_11 F_2
  G_1_1 G_1_2 G_1_3 G_1_4 G_1_5 G_1_6 G_1 G_2_1 G_2_2 G_2_3 G_2_4 G_2_5 G_2 HH_1_1 HH_1_2 HH_1_3 HH_1_4 HH_1_5 HH_1_6
  HH_1_7 HH_1_8 HH_1 HH_2_1 HH_2_2 HH_2_3 HH_2_4 HH_2_5 HH_2_6 HH_2_7 HH_2 IH_1_1 IH_1_2 IH_1_3 IH_1_4 IH_1_5 IH_1_6
  IH_1_7 IH_1_8 IH_1_9 IH_1_10 IH_1_11 IH_1_12 IH_1_13 IH_1_14 IH_1_15 IH_1_16 IH_1_17 IH_1_18 IH_1_19 IH_1_20 IH_1_21
  IH_1_22 IH_1_23 IH_1_24 IH_1_25 IH_1_26 IH_1_27 IH_1_28 IH_1_29 IH_1_30 IH_1_31 IH_1 IH_2_1 IH_2_2 IH_2_3 IH_2_4
  IH_2_5 IH_2_6 IH_2_7 IH_2_8 IH_2_9 IH_2_10 IH_2_11 IH_2_12 IH_2_13 IH_2_14 IH_2_15 IH_2_16 IH_2_17 IH_2_18 IH_2_19
  IH_2_20 IH_2_21 IH_2 IY_1_1 IY_1_2 IY_1_3 IY_1_4 IY_1_5 IY_1_6 IY_1_7 IY_1_8 IY_1_9 IY_1_10 IY_1_11 IY_1_12 IY_1_13
  IY_1_14 IY_1_15 IY_1_16 IY_1_17 IY_1_18 IY_1 IY_2_1 IY_2_2 IY_2_3 IY_2_4 IY_2_5 IY_2_6 IY_2_7 IY_2_8 IY_2_9 IY_2_10
  IY_2_11 IY_2_12 IY_2_13 IY_2_14 IY_2_15 IY_2_16 IY_2_17 IY_2_18 IY_2_19 IY_2_20 IY_2 JH_1_1 JH_1_2 JH_1 JH_2_1
  JH_2_2 JH_2 K_1_1 K_1_2 K_1_3 K_1_4 K_1_5 K_1_6 K_1_7 K_1_8 K_1_9 K_1_10 K_1_11 K_1_12 K_1 K_2_1 K_2_2 K_2_3 K_2_4
  K_2_5 K_2_6 K_2_7 K_2_8 K_2_9 K_2_10 K_2_11 K_2_12 K_2_13 K_2_14 K_2 L_1_1 L_1_2 L_1_3 L_1_4 L_1_5 L_1_6 L_1_7
  L_1_8 L_1_9 L_1_10 L_1_11 L_1_12 L_1_13 L_1_14 L_1_15 L_1_16 L_1_17 L_1_18 L_1_19 L_1_20 L_1_21 L_1_22 L_1 L_2_1
  L_2_2 L_2_3 L_2_4 L_2_5 L_2_6 L_2_7 L_2_8 L_2_9 L_2_10 L_2_11 L_2 M_1_1 M_1_2 M_1_3 M_1_4 M_1_5 M_1_6 M_1_7 M_1_8
  M_1_9 M_1_10 M_1_11 M_1_12 M_1_13 M_1_14 M_1 M_2_1 M_2_2 M_2_3 M_2_4 M_2_5 M_2_6 M_2_7 M_2_8 M_2_9 M_2_10 M_2
  N_1_1 N_1_2 N_1_3 N_1_4 N_1_5 N_1 N_2_1 N_2_2 N_2_3 N_2_4 N_2_5 N_2_6 N_2_7 N_2_8 N_2_9 N_2_10 N_2_11 N_2_12 N_2_13
  N_2_14 N_2_15 N_2_16 N_2_17 N_2_18 N_2_19 N_2_20 N_2_21 N_2_22 N_2_23 N_2_24 N_2_25 N_2 NG_1_1 NG_1_2 NG_1 NG_2_1
  NG_2_2 NG_2_3 NG_2 OW_1_1 OW_1_2 OW_1_3 OW_1_4 OW_1_5 OW_1_6 OW_1_7 OW_1_8 OW_1_9 OW_1_10 OW_1_11 OW_1_12 OW_1
  OW_2_1 OW_2_2 OW_2_3 OW_2_4 OW_2_5 OW_2_6 OW_2_7 OW_2_8 OW_2_9 OW_2_10 OW_2_11 OW_2_12 OW_2 OY_1_1 OY_1 OY_2 P_1_1
  P_1_2 P_1_3 P_1_4 P_1_5 P_1_6 P_1_7 P_1_8 P_1_9 P_1_10 P_1_11 P_1_12 P_1 P_2_1 P_2_2 P_2_3 P_2_4 P_2_5 P_2_6 P_2_7
  P_2_8 P_2_9 P_2_10 P_2_11 P_2_12 P_2 R_1_1 R_1_2 R_1_3 R_1_4 R_1_5 R_1_6 R_1_7 R_1_8 R_1_9 R_1_10 R_1_11 R_1_12
  R_1_13 R_1_14 R_1_15 R_1_16 R_1_17 R_1_18 R_1_19 R_1_20 R_1_21 R_1_22 R_1 R_2_1 R_2_2 R_2_3 R_2_4 R_2_5 R_2_6
  R_2_7 R_2_8 R_2_9 R_2_10 R_2_11 R_2_12 R_2_13 R_2_14 R_2_15 R_2_16 R_2_17 R_2 S_1_1 S_1_2 S_1_3 S_1_4 S_1_5 S_1_6
  S_1_7 S_1_8 S_1_9 S_1_10 S_1_11 S_1_12 S_1_13 S_1_14 S_1_15 S_1_16 S_1_17 S_1 S_2_1 S_2_2 S_2_3 S_2_4 S_2_5 S_2_6
  S_2_7 S_2_8 S_2_9 S_2_10 S_2_11 S_2_12 S_2_13 S_2 SH_1_1 SH_1_2 SH_1_3 SH_1_4 SH_1_5 SH_1 SH_2_1 SH_2_2 SH_2_3
  SH_2 SIL_1 T_1_1 T_1_2 T_1_3 T_1_4 T_1_5 T_1_6 T_1_7 T_1_8 T_1_9 T_1_10 T_1_11 T_1_12 T_1_13 T_1_14 T_1_15 T_1
  T_2_1 T_2_2 T_2_3 T_2_4 T_2_5 T_2_6 T_2_7 T_2_8 T_2_9 T_2_10 T_2_11 T_2_12 T_2_13 T_2_14 T_2_15 T_2_16 T_2_17
  T_2_18 T_2_19 T_2_20 T_2_21 T_2_22 T_2_23 T_2_24 T_2_25 T_2_26 T_2_27 T_2_28 T_2_29 T_2_30 T_2 TH_1_1 TH_1_2 TH_1_3
  TH_1 TH_2_1 TH_2_2 TH_2 UH_1_1 UH_1_2 UH_1_3 UH_1_4 UH_1_5 UH_1 UH_2_1 UH_2_2 UH_2_3 UH_2 UW_1_1 UW_1_2 UW_1_3
  UW_1_4 UW_1_5 UW_1_6 UW_1_7 UW_1_8 UW_1_9 UW_1 UW_2_1 UW_2_2 UW_2_3 UW_2_4 UW_2_5 UW_2_6 UW_2 V_1_1 V_1_2 V_1_3
  V_1_4 V_1 V_2_1 V_2_2 V_2_3 V_2_4 V_2_5 V_2_6 V_2_7 V_2 W_1_1 W_1_2 W_1_3 W_1_4 W_1_5 W_1_6 W_1_7 W_1_8 W_1_9
  W_1_10 W_1_11 W_1 W_2_1 W_2_2 W_2_3 W_2_4 W_2_5 W_2_6 W_2_7 W_2_8 W_2 Y_1_1 Y_1_2 Y_1_3 Y_1_4 Y_1 Y_2_1 Y_2_2
  Y_2_3 Y_2_4 Y_2_5 Y_2 Z_1_1 Z_1_2 Z_1_3 Z_1_4 Z_1_5 Z_1_6 Z_1_7 Z_1_8 Z_1_9 Z_1_10 Z_1_11 Z_1_12 Z_1_13 Z_1 Z_2_1
  Z_2_2 Z_2_3 Z_2_4 Z_2 ZH_1 ZH_2
common_words: the and to of a in i was he it that his you is for with had as not her but on at be she this they
  one him have all my me by from were said there are so no what which we them an do out would when if who will or
  been up then their two into could now more about man time your very little some know like did has see how can
  made good than only other well after over go any its here never our day down should say back came us before just
  first three get old way much great make upon must don't again these boy where people himself went men come thought
  such four it's going life too think also mister right five own still even many long am those why eyes night nothing
  house through every let most away hand saw may last without take e asked want tell six put face being off o left
  found give once new might love something shall room look always head place father eight i'm same looked another
  things oh because took got yet work yes thing better under seven turned door mother ever r seemed that's n home
  each young began told years moment while though enough gave knew god side l few nine anything world seen soon
  called heard done heart against part set find need death thou money name girl best woman mind quite felt between
  myself around t hundred herself missus king both sir looking twenty voice end city together water far words having
  i'll half used almost taken s until help days answered course among morning already dead next however whole wanted
  hour really didn't friend everything stood poor hands h sure since kind themselves case d year fire keep word
  others lady till whom sixty returned round brought care miss behind believe hear perhaps nor does understand children
  answer large country later read ready m second matter leave use state replied hope small rest full became can't
  says become gone town coming thus fell cried friends talk white order war ten light near speak feel enter big
  wish street fifty often ask general true during open mean b call along passed idea given cannot dear letter known
  thousand high thee indeed several family thirty c therefore there's longer son lost power able soul person bed
  show land business hard held k you're appeared he's sent means whose wife suddenly earth walked w opened lord
  present army school g less body story thy making live happened within alone sometimes child certain remember fact
  sat close least black truth else week lay short u f died air received probably saying fear above doctor table
  y evening doing captain different brother happy sea game born sleep saint possible question point rather across
  window return reason toward party knit v sort cut entered spoke i've strange knows seems kept ground company makes
  strong women reached run bad master rubout followed tried pretty towards beautiful position please early prince
  forty ago met service sense meet try horse feet manner silence red change won't government loved lot turn what's
  eye doubt river mine p third john either times added nature bring suppose started smiled ought continued low die
  smile number front hair jesus human fall living minutes walk moved art chance forward blood dark trying afraid
  wait road rose chair led church pleasure itself alchemist getting seem cold fellow placed sound hall line j interest
  cry law age green clear watch carried food closed chief court whether minute beginning lived form arms music sight
  public late pay quickly hold play lips heavy bit cause shop none allowed glad strength ran attention arm husband
  comes french yourself book following ah certainly laughed bobby talking account daughter fine stopped sun neither
  z grave remained deep hours thank christian real zero feeling exclaimed outside corner dropped follow wind easy
  i'd count north joy desert quiet taking faith filled free wine rich showed everybody boys today seventy nineteen
  eighteen struck danger bank tree drink cousin picture books london afternoon although girls you've further beyond
  kill dog eat ship jeff x send escape worth stand except happen floor paper spirit private necessary whatever grew
  visit trees broken trouble married margaret ill natural foot waiting deal wonder colonel speaking stop written
  mouth past self figure duty terrible appearance besides tom fast simple plain move purpose served wild slowly
  immediately sheep maybe couldn't man's expected board broke isn't glass office write months fair dream prepared
  blue common hardly spite peace killed ourselves polly easily thinking standing lives cross tears fresh presence
  serve conversation pass spot jimmie safe start fifteen seventeen middle finally history wrong clean stay gold
  thoughts nice fixed especially bear aunt nearly seeing evil learned garden asleep act drew break decided you'll
  news subject heaven field silent ye lelechka wished covered impossible she's box top o'clock united played beat
  english silver everyone force important laid observed success anyone major listen named sword philip chris erase
  sudden sit they're east paid ladies hot horses distance desire charge father's pain fight building mark tea wrote
  wouldn't single learn questions wood forth battle gentleman shot band boat princess needed gun south caught worse
  west freedom perfect remembered language palace future england due lose treasure jane surprise sitting orders
  ordered fish de franz roc englishman q exactly moon race mary shut sister crowd sweet supposed houses taste bread
  quick pride fortune leaving sunday working laugh fighting miles character circumstances desk pocket giving judge
  servants step buried tomorrow billy we're fisher national usually failed instead empty wall forgotten watching
  spring greater chapter bright running wants hearts occurred rome social difficult moral evidently train cast club
  station information hotel promise carry believed stone surely coffin camp albert dale season beside presently
  spread county direction attempt ear usual dinner dollars begin post animals influence understood ain't states
  catherine graham twelve busy secret note allow effect ring remain below object job peter hill ones row turning
  car save likely journey beneath raised forget arrived fit sympathy uncle moving charles doesn't forest ways agreed
  tired mere length meant talked ancient required quarter pale noticed hat enjoy thanks shook happiness sign entire
  wide stones wonderful morrow laughter according police waited hath gentlemen violence experience trust won attack
  places scene shoulders watched coat difference honor holy meeting universal indian add flowers american carriage
  legs control threw straight view sad society pleasant notice unless sake opinion problem hurt declared respect
  nobody governor unto wasn't works interesting expression remarked instant blow key merely determined scarcely
  quietly listened york events sufficient using edge ate tone glance somewhat appear soft sick lie relief village
  generally plan condition promised alive one's walls guess surprised finished space let's path ceased breast wounded
  repeated castle baby changed spanish stranger carlini drawn burst sharp royal holding command fairy bell shoulder
  haven't completely knowledge taught continue prison steps dry parts particular tender ears serious touch streets
  size plague formed fingers pieces drawing gathered forgot vain lake island suffering knowing difficulty approached
  merchant lead fauchelevent annie carling fourteen area welcome gives prisoner asking thrust someone lifted spoken
  simply priest seat effort produced destiny chamber falling salt various intended drive win finding picked rode
  breath afterwards golden iron summer wise action reply expect we've bill lower opening sides guide proved members
  greatest month smiling speech park serafima anne dickie leslie eighty march sixteen aside recognized telling weeks
  evidence creature created latter luck younger anxious possession heads native carefully everywhere touched existence
  cat fun reach track meaning mistake explained rock shape considered noble narrow situation letters result increased
  beauty search bought lines hoped song authority officers science shadow needs moments duke buy kara ronicky crow
  mariposa foreign worked doors pulled finger rising youth growing bridge paused bent proper justice conduct former
  throughout sugar milk considerable inside persons goes looks lying plans winter entirely sold wondered aware reading
  walking stared district darkness dust roof virtue grand noted soldiers dressed whenever clothes minister occasion
  trade forced dress class queen prayer special troops stories beach sing pierre sand he'd henry justinian gordon
  college stepped despair powerful tonight nodded whispered excitement pressed you'd regard example daily fate loss
  empire period memory movement advance pray cover useful leaves curiosity naturally stairs liked cities brave ride
  wedding twice bottom stick german italian advantage actually meanwhile spent faces honest feelings pleased imagine
  seek enemy ball marry marriage sorry built courage value takes storm local brain travel aleksandrovna brahman
  rachel brownie fourth christmas sleeping bow throne importance curious dare who's grow color yesterday religion
  double pardon hate rank harm yellow thick rocks century thin bottle piece grass sky affairs explain kitchen pause
  comfort features receive height rise fly excellent attitude main maid original modern passage offer treated advice
  splendid games handed sell armed divided stream slept accept bound servant settled obeyed sigh abroad unhappy
  david proud delight president necessity neck shoot hung vessel shown opposite angry andrew military hit ninety
  fifth harry begged inquired mountain stage cabin voyage misery worthy system secure egypt europe sounds emperor
  sooner lover suffered perceived singer tower produce brown meat butter intention fairly pointed coffee anyway
  hers george prayers unable draw kings france putting individual begun acquaintance glanced bar beg delighted health
  tongue hidden extraordinary somebody interested we'll companions grant keeping western possessed lies crystal
  mountains education excited drank forgive madame reverend tobacco kiss support cost sought similar loves nose
  signal seated political hale released phronsie admetus team university located pirate rollin omens gregson em
  teeth delicate judgment lovely chest consciousness final gray increase hero enemies flew spirits divine companion
  excuse beings fruit becomes writing mode fat bay friendly skin partly satisfied bag earnest stayed grief upper
  visitor wooden older driver drunk owner visible accustomed tent fallen connection broad community cup mysterious
  hearing papers yours cases shortly terms accident fill dying center birds test rushed prisoners careful charming
  museum folded follows member bitter attended opportunity hast couple shore smoking names pair helped confess described
  yards dreams shouted anxiety admitted mistress catch throw rule slightly individuals contrary gained playing steel
  al signor cucumetto jeanne august eating guards managed measure particularly occupied apparently store softly
  process alexander showing gratitude crossed regular virtues superior alarm roman jean listening assure boil grateful
  cool firm slow loud bushes shake amongst restless somehow fault parish brothers gentle parents cattle plenty centre
  absolutely conscience fancy queer bringing perfectly dozen emotion maiden families arose score joined mood farther
  share admiration provided remarkable satisfaction mile hungry bird forehead hurry sisters rain stands level grown
  trail anybody intelligence carrying teach affection reality sancho ease report property hurried crime express
  sacrifice security obliged indians daylight trigger smoke temple goods price fashion thomas group announced cook
  popular forever shalt noise deck feels proof gain pen crew record kansas doone coroner pastrini mr frederick greek
  offered thrown wore thousands complete rate startled guard flight gently slipped disappeared pure humanity flesh
  ordinary suffer pity explanation animal reign dawn praise avenue dread unknown handsome souls closely plays understanding
  related destroyed oil stir dishes shaking altogether completed comfortable engaged pick alice ideas people's jim
  leading vision preparations require stock evident decision devil james design nearer type lad fields pounds list
  circle flame hadn't officer driven dangerous terror gas northern africa excellency distant huge direct awake blind
  affair succeeded jumped willing fully passion anger accordingly suspected knight haste cruel thirst midst stuff
  famous stupid personal prove saved sharply standard windows confidence page william larger pushed geraint avoid
  jasper penelope ahead gaze tiger marius vampa thorpe included commissioner eleven september april pictures flash
  equal finish missed fled exist sounded square confusion consideration practice painful shed worship affected faint
  principle approach hastened trial method awful bishop range nations eggs warm passing burning fellows calling
  upset wept destroy snake gods mention southern assembly equally instantly author yard flat relieved rapidly details
  locked suit newspaper highest expressed sorts spend railway camel steady admit coast songs tall weight slave glory
  absolute wake pine breakfast instinct faced wound laughing uttered task bozzle wicked boy's liberty hitherto higher
  innocence forces accepted hunt developed creek supper weather returning directed intense eagerly randal interests
  driving mother's directly apart wars delay active style argument series based ships israel gurr shepherd morland
  mining clearly fool conscious dance rang nervous poverty coal lightly miserable strike arranged truly belief mass
  innocent vanity eastern persisted escaped dressing alas missing flour mix dish prevent degree mixed wagon cheeks
  fond countries rid concerned sorrow release foolish mounted cap dull rabbit eyed revolution buildings historical
  bore respectable ice disposition build extended eventually amount drinking capital signs greatly mad papa hell
  seized rope lamp utterly laws sons remains spare trip bearing mount weapon goodness morality followers matters
  footsteps bless weeping hospital regiment league groups model beast tribes mighty gate caused risk tail weak hid
  shock restaurant market nearest addition cage services mercy arrive whence numerous involved happens fairer request
  plate marian he'll choice kindness shooting fence discovered mostly griggs central responsible murder match fisherman
  classes british appeal disgrace crown points wave pink theatre bartley possibly saturday published mistaken manager
  refuse encouraged delivered union wandering conditions illustration mentioned occasionally frequently constantly
  tear virginia knees wholly grandfather infinite husband's sprang wishing blessed struggle adventure buffalo knocked
  kissed ambition sadly cemetery patient formerly introduced employed rice slight capable contained artist credit
  surface rush rooms consider impulse address extreme merry efforts desired porter wet suggested wishes elephant
  burned organization protect ended murmured rough hide utter earlier setting valley region wilderness movements
  faithful insisted cure rules acquainted fears issue favour don clothing giant honour commander join sees expedition
  religious realized monday reported campaign ursus remark awaited heat violent pony thoroughly create urged demanded
  source angel paris statement clever hundreds fetch witness runs concerning aroused blame apollo imagination god's
  cent headquarters muttered presented consent charged hanging japanese hastily tessa council sidney increasing
  altar learning eunuch lobster closing citizens ransom international holland player album seventh february sixth
  doubts cheerful bath steadily numbers metal magic confessed utmost victory training immediate deeply rolled poetry
  singing eager swift mirror interview devoted operation substance portion actions waste established wealthy removed
  monk sublime tribe retreat valjean chosen refuge child's flower plant remove acid preserved hollow hole regret
  sole answers assured nation lucky turns television shouldn't fever gloomy peculiar unfortunate hunting kingdom
  demand pan cream quarters extremely household recent phoebe hither existed distress passes stern van lots relations
  regularly gazed failure losing lest lonely breaking instance fail flying supported attempted meal keeps stretched
  entrance shell behold depends reform restored hang culture herd powers content glorious approaching woods volume
  favourite physical execution edward motionless beasts quixote whip generous custom flung confession re aid consequences
  precious structure noon cruelty subjects reward oath limited brilliant captured advanced gwynplaine platform depend
  astonishment cooked snow genuine washed violin stacy king's career reputation concert discussion bedroom gets
  bodies favorite silently rear performed title shame industry date atmosphere electric hence current bull onto
  independent pipe proposed dreadful robbed official lack allen raymond railroad charlotte fitted bold tour surrounding
  octavia dogs they'd include beale beaver informed owned marguerite hermon separated committee smith including
  jerusalem sneer comstock star fatima film code june results nights energy defeat ernest delightful bowed here's
  kindly drove upstairs worn boots committed christ marked wisdom humble attribute refused applied latin useless
  vanished begins emperor's aged troubled vast sex choose poison orange previously lively democratic objects impatient
  immense seeking precisely worry check wealth cries believing habit bosom pages russian armies bride wherever connected
  soil saxon smooth oven permitted species quest nonsense bells wrapped owing fortunately lunch solution mental
  theory hint clouds mist feature horror odd trap lighted earliest expectations perform planet equipment chain loose
  nearby wretched other's closer shining centuries student weakness voices cloud observe studied sank qualities
  satisfy pleaded attracted reflection unexpected becoming disposed shoes leaning misfortune vengeance horseback
  tied neighbors feast reasons decide effects otherwise frank eternal frightened firing caravan poet astonished
  ghost civil professor arthur bags yield tad ned leg pole silly organ appointed exciting sighed silk san commercial
  ticket deadly brand provide clock requires midnight smaller departure protection assist departed homer crucifixion
  lighting per cents trick authorities milton blessing obtain creatures medical attacked visited responded nevertheless
  calmly saloon bertram arrested cared accomplish tommo verses sergey where's weapons priests hoping leader disappointed
  fauvent vault pressure digger review buzzard bandits merchants jury pirates buccaneers buffaloes brigham jeff's
  arab gonna pyramids production repeat eighteenth occur readily discover poem stout hesitated funny wearing tight
  grasp et cheek seriously interior hilda keen leaned lit brushed stole loving stated fashioned aren't mankind deliver
  personally supply joseph solitary strongly profound ardent sentence multitude confounded guilty feeble oppressed
  version ignorant quarrel eve granted chose friendship pepper originally strain solid sufficiently covering agreeable
  moderate separate intend properly slightest refined channel packed examined possess calm gradually alike prey
  imagined disturb frame cloth collection savage resting curtains birthday ceremony sober dragged monastery changes
  saints italy cottage marks plants farm consequence distinct regarded recognize earnestly rejoined uncertain veil
  population suspicious headed messenger difficulties helpless worst manage mc inclined treat sincere province solemn
  grey guides prevented dignity egyptian apprehension apartment designed calls maintained mingled horrible staff
  afford obey image overhead telephone australia horizon fires dig loaded fought compelled facts records claims
  spain exercise heroic lofty profession falls changing strangely leads flock exception absorbed triumph suggestion
  thanked esteem parishes objection uneasy ward peaceful quicker commanded somewhere aloud gates hunger shouting
  borne abode offers concern gang meekin lights enjoyed gifts enthusiasm impression comrades swallowed widow happier
  origin shows opposed magnificent limit shifted permission residence thinks agent facing hunter false youngest
  tennessee fired aim bye executed artists inn languages addressed article desperate concluded branches reckon riding
  reaching fearful lovers washington tough crawfish criminal terribly drawer interrupted yourselves extent folk
  ere yonder sin contemporary accounts mothers raise surrender methods wolf expectation francs acts resolved lately
  decidedly recently boris quoth significant retorted coins passengers hiding majority attend defend pete handkerchief
  event exile badly scissors senator fedosya debate mate earned dostoevsky rays pointing apply guessed halt accompanied
  bessy examination branch allah louis parcel sigurd keys chimney jump faster describe library vote exchange financial
  fishing represented wilfrid robbery murdoch kara's robinson seamed carling's plasmoid amabel oasis radio role
  award township twentieth january ninth painting bitterly grace unfortunately universe wondering stiff heels error
  flushed card shadows heavily canada distinguished churches prudence progress banks sources jews complain abandoned
  reserve temporary reasonable catholic limits shaken pope dismissed gladly ex cosette captive apple literature
  variety hated mystery freely islands highly beaten quantity cabbage leaf contains cheap soup ingredients contents
  dried egg slices grandmother handled advantages indifferent bone tiny latch crying anxiously yo belt inches prayed
  harder starting peter's beds scared smell handle shelter fort log ages trembled reader generation basin pour domestic
  finest toast coloured pressing preserve articles limbs toil wives aspect traditions permit venture impatiently
  chairs cars absence sang ending opposition therein gloom possibility promptly independence mainly printed gather
  healthy parted upward arrangements relatives engagement suspicion mamma presents pretend birth guarded stars lock
  whisper deeper suicide discovery candidate friend's frightful destruction minds enterprise awakened forms forests
  uses rulers obedience slaves spiritual idiot discipline countenance shasta burden weary encountered raising colors
  seats dared greeting unconsciously sweetwater speaks pull surrounded renewed resolution heavenly whoever convinced
  charity duties rage appointment seldom ass touching waist deed beloved bars burgess eh macklewain disease arguments
  anywhere dreaming hook values desires parties waking inevitable enraged claim temper procession america puzzled
  material rarely favor awe creation unit safety afterward soldier yankees flag comrade colour principal ferry denied
  successful consequently daring provincial harbor gay homes throat rider swiftly sheet swung bare fame thither
  chapel nowhere travellers jacket tapped nest stevie downstairs foundation ferdinand waters moonlight daughters
  eldest behaved preparing staircase revenge corpse conceal wheel murmur spake answering preacher conquered rainbow
  designs familiar merit travelled edison jack wing russia resolve occasions trusted benefit patience bracy feared
  caroline berg rostov obtained assistance drop snobs pistol kid earl nay proceeded host injured tyrant swear medal
  hopes cabinet provisions teaching debt estate glowed grandpapa sam unusual she'll counted awkward vacation anguish
  positive kanti entering marilla temptation dick raoul guest endure alcohol acting zau makan goal jackal moses
  canoe fan wicker's guns phone bills guy players preferred horsemen amsterdam ruth disciples mantelish pool rectangle
  barber jefferson shaving cuban academy tribal mrs weekend software football recorded video december july eighth
  quality adding india dragon witnessed largest ann she'd pounded seconds stronger dancing study cetera rubbed panting
  luggage threshold lip clasped tightly engineer sail agony descend doctrine sentiment selected instrument modified
  bravely revealed philosophers sensitive alliance legal exposed ministers asia provinces arts modest indifference
  passions mourning sacred dim happily shady ours intensity planned alternative tradition produces tie wash lemon
  syrup cultivated roll balls boiled pound medicine shimerda smart shaped resort commonwealth inhabitants carries
  program pop schools cares comfortably couch contrast plainly hasty cotton dining gravel bench ringing fathers
  slavery enormous survived settle proceed improve knife grain press inch buns rights string site planted growth
  opinions founded prefer sunshine brings exhibited wonderfully awhile apartments pouring saving disturbed reference
  threatened mentally brow idle anyhow denial attractive safely wednesday adventures necessarily establishment clerk
  heavens attached torch extension stirred supporting emerged truck available port wandered prepare thoughtful sins
  deserve heroine tide wildly philosophy plains morals semi hatred blessings enjoying wings watchful cautiously
  cedars dwell unlike roar thence problems promises gallery contain secrets hearted inspired reception beheld resist
  woman's roughly prime men's pistols slain punishment scattered roads lodge prize kirkland torn clay neat christie
  gallant fed folks brief ruled charms desirable finds situated dashed remedy intelligent represent struggling acquired
  holds talents suspicions regarding erect compared tis degrees raw brigade federal motive shells swept alchemy
  joyous concealed harmony improved artificial exhausted southwark paul nail enthusiastic cargo descended fragments
  crossing boats minnetaki carolina balance lincoln saddle exchanged instruments ruin knock ponies tossed firmly
  stopping expense grub weekly darling incident gloves paying torture salad chill shave baskets cooking cliff restaurants
  bush la wines spit melancholy staring quivering pronounced lee screamed characters hopeful division merchant's
  deceived hansel witch festival sailing staying brains message newspapers issued notwithstanding veiled chiefly
  poems secondary abundance thereafter declare regards appearances lust jail stake envy animated replaced friday
  countess workers management sum chinese construction politics comment foes monarch pursue pursued instructions
  hints complicated thankful influenced recovered maria sonya purse depart chances cane ashore neighboring mission
  awoke telegram pathetic practically costs accused thief commonly accomplished copper raft jane's arrest maxwell
  despite arrows labour lion dirty recalled ridiculous charter stationed sands conflict poured fleet doris department
  martin francis brick joke neglected signed symptoms calf victim junior allan elaine election johnson courtyard
  mastership brandt thieves speeches visiting im peasants extra barely average richard ash access prioress fruits
  term cinderlad searched crab ol bob wicker thirteen slip winning drawers creator valet olive larch executive pigeoncote
  risdon smugglers izzy colchester eileen irritated infection tracks lagree fayle esquemeling minnow mountaineer
  carnegie research morgeson inner piastres luigi teresa cylinder mecca movie currently includes teams o'brien eleventh
  thirtieth obviously writes kinds fred severe pleasing fiddle chains kaliko ruby borders haired breathing criticism
  ireland irish rings donkey girl's frown dreamed trembling deception sweetness tenth frighten obscure divinity
  likewise infected senses invisible restore supreme messiah earthly indignation romans invaded partial garrison
  regretted savages vague singular sensation gulf embraced triumphant protected purposes approaches dresses treatment
  valuable ocean cucumbers liquor layer springs mixture jug bottles serving jamaica autumn onion basil border ejaculated
  deaf blown blazing antonia leisure hesitate composed elements intercourse strangers smallest ay reserved sending
  wilson fearing laying deserted cards figures twisted constant collar relaxed furniture frost thread defeated desperately
  despised echoed chicago wayne cave dwelt preachers indicate ruined spoon sponge risen divide shops attacks suitable
  powder nicely allowing victoria narrative perfection tendency hens capacity scorn vulgar painter portrait lady's
  collect swell resident observation carpet offices discretion arrangement envelope ability block inform thursday
  zealand musical spotted mob inconvenience majesty exceedingly apples wheels decent interval advancing candle gasped
  positively profit romance stained marble contact failing horn crash volunteers worried brute forbid overcome communication
  palm nut split fuel owed relation teacher intellect gardens ranks onward despise madam dangers base blanket invitation
  vital emerald flood containing feed striking meadows surroundings detective pushing glimpse additional lesson
  physician intimate fools phenomenon milner testimony ungrateful commands remaining samuel earn trevelyan arrival
  they've fro retired dost revolt claudia tore accompany sentinels salvation wherein coach notable beggar curse
  visitors sarah agree attending professional stomach insult roared lane prompt lads forgetting loyal scale obvious
  assumed masters remote reverse lean slender rosy bigger addressing execute sunrise sunset civilization ordeal
  glowing element hospitality appropriate assume prophet wounds charges regiments yankee responsibility lieutenant
  mask scenes recall crowds performance pit consists steam destined sadness missouri foe blew assurance expecting
  wilt tearing amid shout lend owners backs fetched soundly hi sleepy ugly vexation dirt mercury bones fairies elder
  enchanted tomb defence conducted romantic candles indicated hurriedly ounces monte appreciate definition display
  dine flavor interpret elbow assent guided shade pillow thirsty pace labor fatigue magpie stuck mud incidents faults
  henrietta inferior assault fiercely oak charm robbers plane consented inquiries separation sydney engage kitty
  defense respects appetite editor shone verse steal shouldst exact belonged thine joan dies load idol description
  searching myth document luke judas occupy speed comparatively jocelyn bodily artistic leaders companies systems
  push bargain engine guinea exclusion uniform recover monsieur neighbourhood jealous moscow continually forbidden
  habits confident conviction embarked reproach roused deceive anna stormed coldly challenge cursed guenever steward
  discourse eaten surveyed dearest da shattered dont bronze drift clutching japan burial deceased beth silas kenneth
  resumed accusation condemned stammered achieve reproached abruptly proposition contract tread rama preserving
  terrific perish fierce flee monica carnival illustrious lelechka's omen wadsworth shelf historic vigorous mutual
  directions nellie nan duck natured flush lucia throwing hurrying pacific california eagle realize hatteras temperature
  bandit jason sailed underworld employment feverish bulk hearty chamberlain baghdad syria zarathustra kine probable
  conclusion jewish fur landed monseigneur bushy francisco administration peasant attorney combat operated sculptor
  stroke plunged strife brigands recognition taxes milicent marshal levin secretary confirmed blinded boston chancellor
  overcoat darcy nod congress industrial agreement arabic pig archy exposure sketch concentrate mars cops screen
  students project morland's learnt reports distemper travelling holofernes camels associated gathercole rawlins
  dale's automatic fox quillan plus engineering blocked brazilian cuba winner million development china tax response
  schedule plaza fighter championship churchill featured concept fifteenth october twelfth apostle tells beef unnecessary
  mathematics threads sweat measured snapped harsh easier amazed perplexity applause prolonged withdrew dialogue
  faded acquaintances boxes warmly hasn't contempt flashed weren't slid jersey owe tuesday telephoned infant zeal
  stature resemblance primitive illusion external mortal immortal silenced distinction functions employ embrace
  abbot colony christians flattered jurisdiction protest brethren orthodox chiefs convict flowed moreover honey
  gift pledged resources institutions sauce recipe juice fortnight fried finely burnt arranging sage sack cured
  cellar nodding otto colored farmer questioned chased embarrassed violently americans imperfect privileges displayed
  huh pillows beating knee sofa sturdy motion tenderness messages tale practical shirt weariness examining spade
  liquid troubles hillside patiently sledge ancestors christianity detail annual victims kingdoms converted exiles
  tribute yeast bowl tops beer wholesome vessels reduced rolls cutting swimming varied tin rod unnatural avoided
  castles extensive contracted gigantic harvest fountain pebbles chicken roots familiarity disagreeable heaven's
  attempts depths carrie auspicious intervals prairie hurstwood arrange compromised wretch umbrella keenly realise
  requested grimly ultimately consumption trifling succeed destination whereby dislike boards painted eyelids rounded
  villages decay watches notion blowing officials consisted combined behaviour offerings confused shrugged connections
  dome cord martians survey edges charcoal cash wreckage we'd repaired rescue distracted dagger seeming hills disadvantage
  emperors imperial masses swim theirs acknowledge speculative refusing invaders treasures luxury races welcomed
  memories skill whirl elevation remarkably flocks mule openings travels views belong corridor ambitious bolt lobby
  germans admission talent proceedings impertinent venice bade surgeon bleeding fortunate ventured communicated
  chattering undertake horton jealousy visits woodley absent transformed regardless thyself heel garments somebody's
  rifle girdle overtake afflicted reckless captains transported guilt dismay pile gravely grows smoked claimed fits
  unworthy cupboard joyfully gratefully tranquil manly discussed leather hammer feebly fails offering gown trunk
  praised rare exists strive genius basis understands awaken determine disguise puts nowadays hamlet mansion saluted
  stupidity scottish litter exclusive distinguish halted privilege statue statues upright sailor frog sets permanent
  towns accord cousins converse robes invited interred rum wagons stolen persuade prevailed begging boss emotions
  grounds machine wonders puritan performances scoundrel cape westward frowned germany oars curiously veins sunlight
  davis baggage suburbs haunt yea sob piano loop haul placing arc glared circles stretching butler experienced assigned
  muttering le foreman fuss lily peas deucalion leaped pierced thicket guests shared tables dusk cake celery ashes
  thompson del ceiling dinners prices critical herbert burgundy bouquet totally ownership waving characteristic
  verloc drug heap disregarded protested verdict natures whereas sunk comparison landing lasted growled acted capture
  obedient sticks criss crawled charmed rattling tasted loudly captain's norman distressed print successfully await
  justified temples morrel doctors doth paces thunder weep preceding translation reconciled repeating shine neighbours
  demands senseless skies images observing anniversary communicate accurate observer media determination application
  bloom outer ends achieved invention awaits ultimate rival benefits secured startling neglect florida bat lords
  slumber oft coin lap humour brass annoyed timokhin shan't criminals scotch meditation johnson's revelation contributed
  uncomfortable injury bleak resignation nicholas affect goose ashamed bands neatly devils ironical longing quit
  marching oaths colosseum enjoyment knob pains debts frequent hunted dame dwarf greet maintain bestow counsel stores
  assembled williams recovery illness maestro giorgio hesitation cheerfully drowning marvellous cheer madness actual
  funeral elmhurst lawyer pencil amused deuce jewel voted rolling yielded meetings polly's hannah it'll bertram's
  lace hopeless copy encouragement subsequently distribution beagle exceeding duration hypothesis speaker thar furious
  seasons gracious yielding sore prostrate woe ensued dollar scream spell bored populous modestovich tragic threats
  bert dorothy rescued drowned dostoevsky's projects belongs vicious bears phrase theme oxen correspondence richmond
  keeper faintly barold appears crowned monument collected offence successes yelled hip sink jobs crooked diana
  pretended resentment sport wont thereby joyful summon bulls demeter submit providence referred injure sire killing
  gambling extending beams sharrkan wazir inclination traditional lessons blackburn curate nineteenth seaman perceive
  ll fix becky n't fanny miracles retained trace productions foal waded attentively diameter elegant introduction
  mestienne waistcoat writer competition pursuit celebrated educated conception controlled european barbarity apparent
  forming commenced carved huntingdon livery ivanovitch
