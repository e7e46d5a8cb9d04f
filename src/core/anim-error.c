#include "core/anim-error.h"

G_DEFINE_QUARK (anim - error - quark, anim_error)

gboolean
anim_fail (GError **error, AnimError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (ANIM_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}
