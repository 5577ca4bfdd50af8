add_game(inquest_content inquest_logic)

set(repertoire ${CMAKE_CURRENT_SOURCE_DIR}/content/generator/data)
file(GLOB_RECURSE repertoire_files CONFIGURE_DEPENDS ${repertoire}/*)
embed_folder(inquest_whispers ${repertoire} games/whispers/content/generator/repertoire.hpp
             inquest::whispers::generator::repertoire_files ${repertoire_files})
