//go:build !purego

#include "textflag.h"
#include "go_asm.h"

TEXT ·cpuid(SB), NOSPLIT, $0-20
	MOVL leaf+0(FP), AX
	XORL CX, CX
	CPUID
	MOVL AX, a+8(FP)
	MOVL BX, b+12(FP)
	MOVL CX, c+16(FP)
	RET

TEXT ·enabledState(SB), NOSPLIT, $0-4
	XORL CX, CX
	XGETBV
	MOVL AX, ret+0(FP)
	RET

// FOLD leaves in the first word of low the extremes of all of wide.
#define FOLD(pick, wide, low) \
	VEXTRACTI128 $1, wide, X2 \
	pick         X2, low, low \
	VPSHUFD      $0x4e, low, X2 \
	pick         X2, low, low \
	VPSHUFD      $0xb1, low, X2 \
	pick         X2, low, low

// It starts from the last eight words, which covers those past the last whole block.
TEXT ·boundsAVX2(SB), NOSPLIT, $0-32
	MOVQ    words_base+0(FP), SI
	MOVQ    words_len+8(FP), CX
	VMOVDQU -32(SI)(CX*4), Y0
	VMOVDQA Y0, Y1
	SHRQ    $3, CX

block:
	VMOVDQU (SI), Y2
	VPMINUW Y2, Y0, Y0
	VPMAXUW Y2, Y1, Y1
	ADDQ    $32, SI
	DECQ    CX
	JNZ     block
	FOLD(VPMINUW, Y0, X0)
	FOLD(VPMAXUW, Y1, X1)
	VMOVD   X0, AX
	VMOVD   X1, BX
	MOVL    AX, least+24(FP)
	MOVL    BX, greatest+28(FP)
	VZEROUPPER
	RET

#define SPLAT(word, low, wide) \
	VMOVD        word, low \
	VPBROADCASTD low, wide

TEXT ·relaxAVX2(SB), NOSPLIT, $0-56
	MOVQ line_base+0(FP), DI
	MOVQ line_len+8(FP), CX
	MOVQ other_base+24(FP), SI
	MOVL firstCost+48(FP), AX
	MOVL secondCost+52(FP), BX
	SPLAT(AX, X2, Y2)
	SPLAT(BX, X3, Y3)
	XORQ AX, AX

block:
	VPADDD  (SI)(AX*4), Y2, Y0
	VPADDD  4(SI)(AX*4), Y3, Y1
	VPMINUD (DI)(AX*4), Y0, Y0
	VPMINUD Y1, Y0, Y0
	VMOVDQU Y0, (DI)(AX*4)
	ADDQ    $8, AX
	CMPQ    AX, CX
	JLT     block
	VZEROUPPER
	RET

#define ROUND(lanes, costs) \
	VPERMD  Y0, lanes, Y1 \
	VPADDD  costs, Y1, Y1 \
	VPMINUD Y1, Y0, Y0

// Y3 carries the best so far from block to block, apart from the rounds, so that blocks overlap in time.
TEXT ·scanAVX2(SB), NOSPLIT, $0-40
	MOVQ    block+0(FP), DI
	MOVQ    blocks+8(FP), CX
	MOVQ    stride+16(FP), DX
	MOVL    cost+24(FP), AX
	MOVL    carry+28(FP), BX
	MOVQ    plan+32(FP), SI
	SPLAT(AX, X2, Y2)
	SPLAT(BX, X3, Y3)
	VMOVDQU scanPlan_lanes(SI), Y4
	VMOVDQU scanPlan_lanes+32(SI), Y5
	VMOVDQU scanPlan_lanes+64(SI), Y6
	VPMULLD scanPlan_distances(SI), Y2, Y7
	VPMULLD scanPlan_distances+32(SI), Y2, Y8
	VPMULLD scanPlan_distances+64(SI), Y2, Y9
	VPMULLD scanPlan_fromCarry(SI), Y2, Y10
	VMOVDQU scanPlan_last(SI), Y11
	VPSLLD  $3, Y2, Y12

next:
	VMOVDQU (DI), Y0
	ROUND(Y4, Y7)
	ROUND(Y5, Y8)
	ROUND(Y6, Y9)
	VPERMD  Y0, Y11, Y2
	VPADDD  Y10, Y3, Y1
	VPMINUD Y1, Y0, Y0
	VMOVDQU Y0, (DI)
	VPADDD  Y12, Y3, Y3
	VPMINUD Y2, Y3, Y3
	ADDQ    DX, DI
	DECQ    CX
	JNZ     next
	VZEROUPPER
	RET

// Y14 is all the hexes, Y13 is zero, and Y11 and Y12 are scratch.
#define TURN(left, right, from, to) \
	VPSLLQ $left, from, Y11 \
	VPSRLQ $right, from, Y12 \
	VPAND  Y14, Y11, Y11 \
	VPOR   Y12, from, to \
	VPOR   Y11, to, to

#define GROW(from, within, to) \
	TURN(1, 60, from, to) \
	TURN(13, 48, to, to) \
	TURN(47, 14, to, to) \
	VPAND within, to, to

// PREFER replaces to with what two sets share, in the lanes where that isn't empty.
#define PREFER(first, second, to) \
	VPAND    first, second, Y11 \
	VPCMPEQQ Y13, Y11, Y12 \
	VPAND    Y12, to, to \
	VPOR     Y11, to, to

#define NEARER(by) Searches_Nearer+(by*8*const_MostSearches)(DI)

TEXT ·searchAVX2(SB), NOSPLIT, $0-16
	MOVQ         searches+0(FP), DI
	MOVQ         count+8(FP), CX
	MOVQ         $const_allHexes, AX
	VMOVQ        AX, X14
	VPBROADCASTQ X14, Y14
	MOVQ         $const_firstSteps, AX
	VMOVQ        AX, X10
	VPBROADCASTQ X10, Y10
	VPXOR        Y13, Y13, Y13

four:
	VMOVDQU (DI), Y0
	VPAND   Y10, Y0, Y1
	GROW(Y1, Y0, Y2)
	GROW(Y2, Y0, Y3)
	GROW(Y3, Y0, Y4)
	VPAND   NEARER(0), Y4, Y5
	PREFER(NEARER(1), Y4, Y5)
	PREFER(NEARER(2), Y4, Y5)
	PREFER(NEARER(3), Y4, Y5)
	GROW(Y5, Y3, Y6)
	PREFER(Y5, Y3, Y6)
	GROW(Y6, Y2, Y6)
	PREFER(Y5, Y2, Y6)
	GROW(Y6, Y1, Y6)
	PREFER(Y5, Y1, Y6)
	VMOVDQU Y6, (DI)
	ADDQ    $32, DI
	SUBQ    $4, CX
	JGT     four
	VZEROUPPER
	RET
