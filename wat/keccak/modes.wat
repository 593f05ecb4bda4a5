;; What tells FIPS 202's functions apart: the rate and the domain (section 6).
(module
  ;; Rates, in bytes.
  (global (export "SHAKE128_RATE") i32 (i32.const 168))
  (global (export "SHAKE256_RATE") i32 (i32.const 136))
  (global (export "SHA3_256_RATE") i32 (i32.const 136))
  (global (export "SHA3_512_RATE") i32 (i32.const 72))
  ;; The domain bits, followed by the first bit of the padding (FIPS 202, Table 6).
  (global (export "SHA3_DOMAIN") i32 (i32.const 0x06))
  (global (export "SHAKE_DOMAIN") i32 (i32.const 0x1f))
)
