# connect4_embed_font(TARGET NAME FONT CODE_POINTS) embeds just those glyphs of a font from npm.
find_program(CONNECT4_SUBSETTER pyftsubset HINTS ${PROJECT_SOURCE_DIR}/.toolchain/env/bin REQUIRED)

function(connect4_embed_font target name font code_points)
  set(whole ${PROJECT_SOURCE_DIR}/node_modules/@expo-google-fonts/${font}.ttf)
  set(subset ${CMAKE_CURRENT_BINARY_DIR}/${name}.ttf)
  # stb_truetype reads outlines and widths, and none of the rest.
  add_custom_command(
    OUTPUT ${subset}
    COMMAND ${CONNECT4_SUBSETTER} ${whole} --output-file=${subset} --unicodes=${code_points} --no-hinting
            --layout-features= --name-IDs=0 --drop-tables+=GDEF,GPOS,GSUB,STAT,gasp,post,OS/2
    DEPENDS ${whole}
    VERBATIM)
  connect4_embed(${target} ${name} ${subset})
endfunction()
