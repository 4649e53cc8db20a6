#!/usr/bin/env bash
# encodings.sh TARGETS OUT: writes the headers that fixups.h includes. TARGETS is LLVM's lib/Target.
set -euo pipefail
targets=${1:?give the folder lib/Target of LLVM}
out=${2:?give a folder for the headers}
mkdir -p "$out"

tablewright encodings "$targets/AArch64/AArch64.td" ADRP ADDXri LDRXui Bcc --group Branch=BL,B \
  -o "$out/aarch64_encodings.h"
tablewright encodings "$targets/RISCV/RISCV.td" BEQ JAL LUI SW C_J -o "$out/riscv_encodings.h"
tablewright encodings "$targets/ARM/ARM.td" BL BLXi MOVi16 MOVTi16 tBL tBLXi t2B t2MOVi16 t2MOVTi16 \
  -o "$out/arm_encodings.h"
