# Starts first, since the steps on the compiled engine wait for it.
need_image
