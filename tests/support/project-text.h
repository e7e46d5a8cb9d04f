/* Projects to and from text, as if their file were at PROJECT_TEXT_PATH. Their art is not read. */

#pragma once

#include "formats/project/anim-project-file.h"

#define PROJECT_TEXT_PATH "/game/p.animproj"
#define PROJECT_TEXT_START "[Project]\nVersion=2\n"

/* A @size of -1 is text. */
AnimSnapshot *project_text_try (const char *text, gssize size, GError **error);
AnimSnapshot *project_text_parse (const char *text);

/* Also asserts that GKeyFile loads the text, and that reading and saving it changes nothing. */
char *project_text_format (const AnimSnapshot *snapshot);
