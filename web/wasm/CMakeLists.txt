include(engine.cmake)
if(NOT CONNECT4_PTHREADS)
  include(ui.cmake)
endif()
