connect4_test(solver connect4::shipped)
# The rules are inline, and the plain solver has many positions to get through.
target_compile_options(solver_test PRIVATE -O2)
