// comp SIMD8, workgroup 8x1x1, shared 0 bytes
// r0: thread header
(W) mov (8) r127:ud r0<8;8,1>:ud
(W) send (8) null r127 0x7 0x02000010 {EOT}
