;; The source of dot-products-wasm.ts. After a change, run scripts/compile-wasm.ts.
(module
  (import "env" "memory" (memory 1))

  ;; Stores at $output the int32 dot product of an int16 query with each int8 row from $row to $rowsEnd.
  ;; All parameters are byte addresses, except $stride, the row length, which is a multiple of 32.
  (func (export "computeDotProducts")
    (param $query i32) (param $row i32) (param $rowsEnd i32) (param $stride i32) (param $output i32)
    (local $q i32) (local $rowEnd i32) (local $sum v128)
    (loop $rows
      (local.set $q (local.get $query))
      (local.set $rowEnd (i32.add (local.get $row) (local.get $stride)))
      (local.set $sum (v128.const i32x4 0 0 0 0))
      (loop $columns
        (local.set $sum
          (i32x4.add
            (local.get $sum)
            (i32x4.add
              (i32x4.add
                (i32x4.dot_i16x8_s (v128.load8x8_s (local.get $row)) (v128.load (local.get $q)))
                (i32x4.dot_i16x8_s (v128.load8x8_s offset=8 (local.get $row)) (v128.load offset=16 (local.get $q))))
              (i32x4.add
                (i32x4.dot_i16x8_s (v128.load8x8_s offset=16 (local.get $row)) (v128.load offset=32 (local.get $q)))
                (i32x4.dot_i16x8_s (v128.load8x8_s offset=24 (local.get $row)) (v128.load offset=48 (local.get $q)))))))
        (local.set $q (i32.add (local.get $q) (i32.const 64)))
        (br_if $columns (i32.lt_u (local.tee $row (i32.add (local.get $row) (i32.const 32))) (local.get $rowEnd))))
      (i32.store
        (local.get $output)
        (i32.add
          (i32.add (i32x4.extract_lane 0 (local.get $sum)) (i32x4.extract_lane 1 (local.get $sum)))
          (i32.add (i32x4.extract_lane 2 (local.get $sum)) (i32x4.extract_lane 3 (local.get $sum)))))
      (local.set $output (i32.add (local.get $output) (i32.const 4)))
      (br_if $rows (i32.lt_u (local.get $row) (local.get $rowsEnd))))))
