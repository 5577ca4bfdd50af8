# cmake -DFOLDER=… -DHEADER=… -DFUNCTION=… -DOUTPUT=… [-DWASM=1] -P embed.cmake
# Writes a source file in which FUNCTION, declared in HEADER, lists every file under FOLDER with its bytes.
file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
set(index 0)
foreach(path IN LISTS paths)
  # The digest makes the source change with the file, which a compiler cache cannot see inside .incbin.
  file(SHA1 ${FOLDER}/${path} digest)
  file(SIZE ${FOLDER}/${path} size)
  string(MAKE_C_IDENTIFIER "${FUNCTION}_${index}" symbol)
  string(APPEND symbols "// ${digest}\n")
  if(WASM)
    # Its assembler has no .incbin for data, and g++ 12 has no #embed.
    string(APPEND symbols "static const char ${symbol}[] = {\n#embed \"${FOLDER}/${path}\" suffix(,)\n0};\n")
  else()
    string(APPEND symbols
      "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${FOLDER}/${path}\"\n.popsection)\");\n"
      "extern \"C\" __attribute__((visibility(\"hidden\"))) const char ${symbol}[];\n")
  endif()
  string(APPEND entries "        {\"${path}\", {${symbol}, ${size}}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT}
  "#include \"${HEADER}\"\n\n${symbols}\n"
  "std::span<const inquest::content::BundledFile> ${FUNCTION}() {\n"
  "    static const inquest::content::BundledFile files[] = {\n${entries}    };\n"
  "    return files;\n}\n")
