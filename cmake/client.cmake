# Builds the browser client into ${client_folder}, whenever one of its sources changes.
if(NOT INQUEST_CLIENT)
  set(client_folder ${PROJECT_BINARY_DIR}/no-client)
  file(CONFIGURE OUTPUT ${client_folder}/index.html CONTENT "<title>Inquest</title>This build has no client.")
  return()
endif()

set(web ${PROJECT_SOURCE_DIR}/web)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(client_folder ${PROJECT_BINARY_DIR}/client)

add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/packages.stamp
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/lib/web-packages
  COMMAND ${CMAKE_COMMAND} -E touch ${PROJECT_BINARY_DIR}/packages.stamp
  DEPENDS ${web}/package-lock.json
  COMMENT "Installing the client's packages"
  VERBATIM)

file(GLOB_RECURSE client_sources CONFIGURE_DEPENDS ${web}/src/* ${web}/public/* ${web}/plugins/*)
add_custom_command(
  OUTPUT ${client_folder}/index.html ${PROJECT_BINARY_DIR}/copyright
  COMMAND npm run --silent build -- --outDir ${client_folder} --emptyOutDir --logLevel warn
  COMMAND sed -f ${packaging}/copyright.sed ${client_folder}/licences.txt > ${PROJECT_BINARY_DIR}/copyright
  WORKING_DIRECTORY ${web}
  DEPENDS ${PROJECT_BINARY_DIR}/packages.stamp ${web}/index.html ${web}/vite.config.ts ${client_sources}
          ${PROJECT_SOURCE_DIR}/LICENSE ${packaging}/notices.txt ${packaging}/copyright.sed
  COMMENT "Building the client"
  VERBATIM)
